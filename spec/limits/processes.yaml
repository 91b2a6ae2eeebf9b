# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: helperExitMs
    value: 250
    unit: ms
    description:
      en: "How long a result waits for helpers that a command left to exit, before it names them as still running."
      zh: "结果在把命令遗留的辅助进程列为仍在运行之前，等待其退出的时长。"
  - id: mountsAddedInPlace
    value: 256
    unit: count
    description:
      en: "The mounts that a running sandbox takes before it is replaced, once nothing runs in it."
      zh: "运行中的沙箱可追加的挂载数；超过后，一旦其中没有进程便会被替换。"
  - id: distroSpillTotalBytes
    value: 8589934592
    unit: bytes
    description:
      en: "All saved output in a distro. It also takes at most half of the free disk. The oldest files give way."
      zh: "发行版中已保存输出的总量上限，且最多占用可用磁盘空间的一半。最旧的文件先被删除。"
  - id: listedProcesses
    value: 64
    unit: count
    description:
      en: "The processes of one call that are searched for listening ports and log files."
      zh: "在一次调用的进程中查找监听端口和日志文件的进程数。"
  - id: shownLogBytes
    value: 65536
    unit: bytes
    description:
      en: "The end of a process's log that the user is shown."
      zh: "向用户显示的进程日志末尾长度。"
  - id: shownCommandCharacters
    value: 1024
    unit: count
    description:
      en: "The characters of a process's command line that the user is shown."
      zh: "向用户显示的进程命令行字符数。"
