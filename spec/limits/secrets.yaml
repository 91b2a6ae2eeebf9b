# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: mixedFileBytes
    value: 1048576
    unit: bytes
    description:
      en: "The largest settings file that is shown as a copy without its tokens. A larger one is hidden."
      zh: "以去除令牌的副本形式显示的配置文件的大小上限。更大的文件会被隐藏。"
  - id: secretSearchMs
    value: 2000
    unit: ms
    description:
      en: "How long the search for secrets waits for a drive or a share. One that takes longer is hidden until it answers."
      zh: "查找机密时等待驱动器或共享的时长。超时者在恢复响应前会被整体隐藏。"
  - id: secretRecheckMs
    value: 500
    unit: ms
    description:
      en: "How often, at most, a call looks for changes in the folders of a drive or a share that lead to a secret."
      zh: "调用检查驱动器或共享上通往机密的目录是否有变化的最短间隔。"
  - id: secretRecheckWaitMs
    value: 20
    unit: ms
    description:
      en: "How long a call waits for that look. A later answer counts for the next call."
      zh: "调用等待该检查的时长。更晚的结果对下一次调用生效。"
  - id: policyWatchMs
    value: 200
    unit: ms
    description:
      en: "How often a harness looks for a grant that another one revoked, and for a changed profile."
      zh: "harness 检查授权是否已被其他 harness 撤销、profile 是否有变化的间隔。"
  - id: secretPolicies
    value: 64
    unit: count
    description:
      en: "For how many policies the plugin remembers which secrets it found."
      zh: "插件为多少种策略记住已找到的机密。"
  - id: rebuiltFolderEntries
    value: 400
    unit: count
    description:
      en: "The entries that commands see of a folder that is rebuilt to hide a secret. Each may take a mount. Writable folders come first."
      zh: "为隐藏机密而重建的目录中，命令能看到的条目数。每个条目可能占用一个挂载。可写目录优先。"
