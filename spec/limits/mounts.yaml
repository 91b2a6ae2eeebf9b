# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: poolThreads
    value: 64
    unit: count
    description:
      en: "The threads that the plugin's process in a distro has for file operations."
      zh: "插件在发行版中的进程用于文件操作的线程数。"
  - id: threadsPerMount
    value: 2
    unit: count
    description:
      en: "The threads that one Windows drive, FUSE mount or network share may take."
      zh: "单个 Windows 驱动器、FUSE 挂载或网络共享最多可占用的线程数。"
  - id: mountQueueMs
    value: 15000
    unit: ms
    description:
      en: "How long a file operation waits for one of those threads."
      zh: "文件操作等待其中一个线程的时限。"
  - id: mountProbeMs
    value: 250
    unit: ms
    description:
      en: "How long such a mount may take to answer before it counts as hung."
      zh: "此类挂载超过该时间仍未响应，即视为已挂起。"
  - id: listedEntryMs
    value: 2000
    unit: ms
    description:
      en: "How long a folder's listing waits for an entry that is a link or a mount. After that it gives the name alone."
      zh: "列出目录时等待链接或挂载点条目的时限，超时后只给出其名称。"
  - id: attributeProbeMs
    value: 5000
    unit: ms
    description:
      en: "How long a write waits to learn whether a file has extended attributes. After that it assumes so."
      zh: "写入时等待得知文件是否带有扩展属性的时限，超时后视为带有。"
