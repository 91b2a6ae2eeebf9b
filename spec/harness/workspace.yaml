# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: event
    names: [internal/plugin]
    source: vendor/cordis/src/fiber.ts
    for:
      en: Notices a preset's instruction loader and skill tool as they start.
      zh: 在预设的指令加载器和技能工具启动时得知。
  - kind: member
    names: [agents.get]
    source: packages/core/agent/src/index.ts
    for:
      en: Finds the running session whose files the web page asks for.
      zh: 查找网页所请求文件所属的运行中会话。
  - kind: plugin
    names: [agent-instructions]
    source: packages/context/agent-instructions/src/index.ts
    optional: true
    for:
      en: Loads `AGENTS.md`, and is given the distro's files.
      zh: 加载 `AGENTS.md`，并获得发行版中的文件。
  - kind: plugin
    names: [tool-skill]
    source: packages/skill/tool-skill/src/index.ts
    optional: true
    for:
      en: Is given a skill's folder as the distro spells it.
      zh: 获得技能文件夹在发行版中的路径。
  - kind: export
    names: [dsh-skill-filesystem#FileSystemSkillProvider]
    source: packages/skill/skill-filesystem/src/index.ts
    vital: true
    for:
      en: Lists a distro's skills, and is kept from polling the share.
      zh: 列出发行版中的技能，且不再轮询共享。
  - kind: field
    names: [skillProvider.ctx, skillProvider.includeDefaultRoots]
    source: packages/skill/skill-filesystem/src/index.ts
    optional: true
    for:
      en: Private. They say whether a preset wants the project's and the user's skills.
      zh: 私有成员。说明预设是否需要项目和用户的技能。
  - kind: service
    names: [fileReferences]
    source: packages/context/file-reference-local/src/index.ts
    optional: true
    for:
      en: Completes `@`.
      zh: 补全 `@`。
  - kind: member
    names: [fileReferences.list, fileReferences.searches]
    source: packages/context/file-reference-local/src/index.ts
    optional: true
    for:
      en: Answers a query, and keeps each session's search in a private map.
      zh: 回答查询，并在私有映射中保存每个会话的搜索。
  - kind: field
    names: [fileSearch.config, fileSearch.scanWorkspace, fileSearch.listDirectory]
    source: packages/context/file-reference-local/src/search.ts
    optional: true
    for:
      en: Private. The two methods that read the disk are replaced, and the ranking stays.
      zh: 私有成员。读取磁盘的两个方法被替换，排序保持不变。
  - kind: service
    names: [workspaceFiles]
    source: packages/api/workspace-files/src/index.ts
    optional: true
    for:
      en: Serves the sidebar's tree, previews and search.
      zh: 提供侧边栏的文件树、预览和搜索。
  - kind: member
    names: [workspaceFiles.list, workspaceFiles.stat, workspaceFiles.read, workspaceFiles.readBytes, workspaceFiles.changes, workspaceFiles.feed]
    source: packages/api/workspace-files/src/index.ts
    optional: true
    for:
      en: They run over the distro's providers. The feed is private.
      zh: 它们在发行版的提供者之上运行。feed 是私有成员。
  - kind: plugin
    names: [workspace-changes]
    source: packages/deliverables/workspace-changes/src/index.ts
    optional: true
    for:
      en: Records a turn's changed files, and is applied again with the distro's git.
      zh: 记录一轮中变更的文件，并以发行版的 git 再次应用。
  - kind: service
    names: [workspaceChanges]
    source: packages/deliverables/workspace-changes/src/index.ts
    optional: true
    for:
      en: Serves the changed-files card.
      zh: 提供变更文件卡片。
  - kind: member
    names: [workspaceChanges.summary, workspaceChanges.diff]
    source: packages/deliverables/workspace-changes/src/index.ts
    optional: true
    for:
      en: They pass a distro session's questions to its own recorder.
      zh: 把发行版会话的请求转给它自己的记录器。
  - kind: service
    names: [forgePanel]
    in: [0.2.2, 0.2.3]
    source: packages/experimental/client-ui-forge/src/git.ts
    optional: true
    for:
      en: Shows the branch and the local changes, and is given the distro's git.
      zh: 显示分支和本地变更，并获得发行版的 git。
  - kind: service
    names: [sessionController]
    source: packages/api/session-controller/src/index.ts
    optional: true
    for:
      en: Opens a file on the desktop.
      zh: 在桌面上打开文件。
  - kind: member
    names: [sessionController.openWorkspacePath, sessionController.workspacePathApplications]
    source: packages/api/session-controller/src/index.ts
    optional: true
    for:
      en: They show when VS Code is chosen, which then opens the file in its distro.
      zh: 据此得知选择了 VS Code，随后在文件所在的发行版中打开它。
  - kind: member
    names: [workspaceFiles.search]
    in: [0.2.2, 0.2.3]
    source: packages/api/workspace-files/src/index.ts
    optional: true
    for:
      en: Finds a file by its name, with the distro's ripgrep.
      zh: 用发行版的 ripgrep 按名称查找文件。
  - kind: service
    names: [attachments]
    source: packages/attachment/attachment/src/index.ts
    optional: true
    for:
      en: Keeps attached files, whose paths a distro session is told as its commands spell them.
      zh: 保存附件。发行版会话得到的是其命令可用的路径。
