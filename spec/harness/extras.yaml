# yaml-language-server: $schema=../schema/harness.schema.json

# What a profile may be without.
uses:
  - kind: service
    names: [agentPresets]
    optional: true
    source: packages/preset/agent-presets/src/index.ts
    for:
      en: Finds the preset that `syncWithLiangShen` follows.
      zh: 查找 `syncWithLiangShen` 所跟随的预设。
  - kind: service
    names: [jobs]
    optional: true
    source: packages/jobs/jobs/src/index.ts
    for:
      en: Runs a command in the background.
      zh: 在后台运行命令。
  - kind: service
    names: [shell, sandbox]
    optional: true
    source: packages/bundle/base/cordis.patch.yml
    for:
      en: The host's providers. The group has its own under these names.
      zh: 宿主的提供者。分组内有同名的自有提供者。
  - kind: service
    names: [approval]
    optional: true
    source: packages/interaction/user-approval/src/index.ts
    for:
      en: Asks the user before an install.
      zh: 在安装前询问用户。
  - kind: member
    names: [approval.request]
    optional: true
    source: packages/interaction/user-approval/src/index.ts
    for:
      en: Puts the question.
      zh: 发出询问。
  - kind: service
    names: [userQuestions]
    optional: true
    source: packages/interaction/user-questions/src/index.ts
    for:
      en: Shows a report in the page.
      zh: 在页面中显示报告。
  - kind: member
    names: [userQuestions.ask]
    optional: true
    source: packages/interaction/user-questions/src/index.ts
    for:
      en: Opens the report.
      zh: 打开报告。
  - kind: service
    names: [spillStore]
    optional: true
    source: packages/spill/spill/src/index.ts
    for:
      en: Its folder holds long results, which a distro session may read.
      zh: 其目录保存较长的结果，发行版会话可以读取。
  - kind: event
    names: [tools/pre-execute]
    source: packages/core/tools/src/index.ts
    for:
      en: Offers to install what a distro lacks, before the call that needs it.
      zh: 在需要的调用之前，提议安装发行版缺少的内容。
  - kind: event
    names: [tools/post-execute]
    source: packages/core/tools/src/index.ts
    for:
      en: Says in a file tool's result that its change is private to the workspace.
      zh: 在文件工具的结果中说明其改动只存在于本工作区。
  - kind: event
    names: [tools/result]
    source: packages/core/tools/src/index.ts
    for:
      en: Loads the instructions of a folder in which a tool touched a file.
      zh: 加载工具所访问文件所在目录的指令。
  - kind: export
    names: [dsh-scope#scopeTarget]
    vital: true
    source: packages/core/scope/src/index.ts
    for:
      en: Sends that event to one session's listeners.
      zh: 将该事件发送给单个会话的监听器。
