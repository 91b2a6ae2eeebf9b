# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: shellCommandBytes
    value: 67108864
    unit: bytes
    description: { en: The largest command of a persistent bash., zh: 持久 bash 可接受的最大命令。 }
  - id: shellSpillBytes
    value: 4294967296
    unit: bytes
    description:
      en: The largest spill file of a persistent bash. The command runs on past it, and its tail is still shown.
      zh: 持久 bash 的溢出文件大小上限。超出后命令继续运行，其末尾输出仍会显示。
  - id: shellSpillStallMs
    value: 30000
    unit: ms
    description:
      en: How long a spill file may take no data before it is given up.
      zh: 溢出文件持续无法写入多久之后被放弃。
  - id: shellStartMs
    value: 120000
    unit: ms
    description: { en: How long a persistent bash may take to start., zh: 持久 bash 启动的最长时间。 }
  - id: shellExitGraceMs
    value: 200
    unit: ms
    description:
      en: How long the children of a bash that has exited may still print before they are ended.
      zh: bash 退出后，其子进程在被终止前还可继续输出的时间。
  - id: shellStopMs
    value: 10000
    unit: ms
    description:
      en: How long to wait for a killed bash and its last output.
      zh: 等待被终止的 bash 及其最后输出的时间。
  - id: shellHistoryEntries
    value: 500
    unit: count
    description: { en: Commands kept in the history of a persistent bash., zh: 持久 bash 的历史记录中保留的命令数。 }
  - id: shellHistoryEntryCharacters
    value: 4096
    unit: count
    description: { en: Characters kept of each command in that history., zh: 该历史记录中每条命令保留的字符数。 }
