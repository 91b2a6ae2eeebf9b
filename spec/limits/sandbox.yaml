# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: sandboxAnswerMs
    value: 30000
    unit: ms
    description:
      en: "How long a sandbox may take to start, or to start a command."
      zh: "沙箱启动或在其中启动命令的时限。"
  - id: idleSandboxes
    value: 8
    unit: count
    description:
      en: "The empty sandboxes that a distro keeps. Others start again on demand."
      zh: "每个发行版保留的空沙箱数，其余的按需重新启动。"
  - id: sandboxIdleMs
    value: 600000
    unit: ms
    description:
      en: "How long an empty sandbox stays."
      zh: "空沙箱的保留时长。"
  - id: sandboxPatrolMs
    value: 1000
    unit: ms
    description:
      en: "How often a busy sandbox is checked for a hidden file that was replaced, or a new socket."
      zh: "检查有进程的沙箱中是否有被替换的隐藏文件或新套接字的间隔。"
  - id: laterOutputBytes
    value: 16777216
    unit: bytes
    description:
      en: "The size at which the log of a server that outlived its call starts again."
      zh: "调用结束后仍在运行的服务，其日志达到此大小后从头写起。"
  - id: namedProcesses
    value: 8
    unit: count
    description:
      en: "The processes that a result names as still running."
      zh: "结果中列出的仍在运行的进程数。"
  - id: fileLockMs
    value: 10000
    unit: ms
    description:
      en: "How long a write waits for another harness that is replacing the same file."
      zh: "写入时等待另一个正在替换同一文件的 harness 的时限。"
  - id: reviewedOutputBytes
    value: 65536
    unit: bytes
    description:
      en: "The end of each stream that is searched for a refusal."
      zh: "在每个输出流末尾查找拒绝信息的范围。"
  - id: reviewedLines
    value: 512
    unit: count
    description:
      en: "The last lines of it that are searched."
      zh: "其中被查找的末尾行数。"
  - id: reviewedLineBytes
    value: 1000
    unit: bytes
    description:
      en: "The start of each of those lines that is searched."
      zh: "每行开头被查找的长度。"
  - id: reviewedCommandBytes
    value: 8192
    unit: bytes
    description:
      en: "How much of a command, from its two ends, is searched for the path that was refused."
      zh: "为找出被拒绝的路径，从命令首尾两端读取的总长度。"
  - id: recentRefusals
    value: 20
    unit: count
    description:
      en: "The refusals that the page lists for a workspace."
      zh: "页面为每个工作区列出的拒绝记录数。"
  - id: suspectLines
    value: 32
    unit: count
    description:
      en: "The lines of a command's output that are checked against the policy."
      zh: "命令输出中对照策略核实的行数。"
  - id: quotedFileBytes
    value: 262144
    unit: bytes
    description:
      en: "The end of a file that is searched for a refusal that a command only quoted."
      zh: "为识别命令仅是引用的拒绝信息，在文件末尾查找的范围。"
  - id: sshConfigFiles
    value: 64
    unit: count
    description:
      en: "The files of ssh's settings that a sandbox shows as the user's own."
      zh: "沙箱中显示为用户自己所有的 ssh 配置文件数。"
  - id: sshConfigBytes
    value: 1048576
    unit: bytes
    description:
      en: "The largest such file."
      zh: "此类文件的大小上限。"
