# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-fs
entry: fs
order: 50
group: wsl
title: { en: Files in distros, zh: 发行版中的文件 }
whenOff:
  en: Switched off, distro sessions have no file or shell tools, and no Files tab.
  zh: 关闭后，发行版会话不再有文件和 shell 工具，也无法使用“文件”标签页。
description:
  en: Does the file tools' work inside the distro.
  zh: 在发行版内完成文件工具的操作。
keys:
  distro:
    type: string
    default: ''
    example: Ubuntu
    description:
      en: The distro to use where no path names one. Empty means WSL's default.
      zh: 路径未指明发行版时使用的发行版。留空表示 WSL 的默认发行版。
  restrictToDistro:
    type: boolean
    default: true
    volatile: true
    description:
      en: Makes the file tools refuse other distros and Windows drives. The session's workspace is exempt, and so is reading spill files, skills and attachments.
      zh: 让文件工具拒绝访问其他发行版和 Windows 驱动器。会话的工作区不受此限，读取溢出文件、技能和附件也不受此限。
  sandbox:
    type: boolean
    default: true
    description:
      en: Confines writes with bubblewrap, as the session's mode says. When false, every write is unconfined.
      zh: 按会话的模式用 bubblewrap 限制写入。设为 false 时所有写入都不受限制。
  resolveSymlinks:
    type: boolean
    default: true
    description:
      en: Resolves symbolic links in a path, so that all names of a file count as one file.
      zh: 解析路径中的符号链接，使同一文件的不同名称被视为同一个文件。
  cwd:
    type: string
    default: ''
    example: /srv/app
    description:
      en: The Linux folder to start from when a call names none. Empty means the user's home.
      zh: 调用未指定目录时使用的 Linux 目录。留空表示用户的主目录。
  diffBasisMaxBytes:
    type: integer
    default: 10485760
    min: 1
    max: 134217728
    volatile: true
    description:
      en: The largest old content that a write returns for its diff, in bytes.
      zh: 写入时为生成差异而返回的旧内容的最大字节数。
