# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: projectEnvironments
    value: 64
    unit: count
    description:
      en: Folders whose direnv, mise or fnm environment is kept. The one least recently used is read again.
      zh: 保留其 direnv、mise 或 fnm 环境的目录数量。最久未用的会在需要时重新读取。
  - id: projectWatchedFiles
    value: 128
    unit: count
    description:
      en: Further files, named by direnv or mise, whose change renews a project's environment.
      zh: 由 direnv 或 mise 指出的、变化后会刷新项目环境的其他文件数量。
  - id: projectMessageBytes
    value: 2048
    unit: bytes
    description:
      en: What the model is shown of the messages of direnv, mise and fnm.
      zh: 向模型展示的 direnv、mise 和 fnm 消息的长度上限。
  - id: startupFiles
    value: 256
    unit: count
    description:
      en: Startup files, with those that they source, that are searched for the paths that they name.
      zh: 为查找其中提到的路径而读取的启动文件（含它们 source 的文件）数量。
  - id: startupFileBytes
    value: 1048576
    unit: bytes
    description:
      en: The size of a startup file that is still searched for the paths that it names.
      zh: 仍会在其中查找路径的启动文件的大小上限。
  - id: secretVariableScanBytes
    value: 16384
    unit: bytes
    description:
      en: How much of the end of a command, and of each of its streams, is searched for the name of a withheld variable.
      zh: 在命令及其各输出流的末尾查找被扣留变量名称的范围。
