# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: pickerRootMs
    value: 2000
    unit: ms
    description:
      en: How long the picker's first page waits for the drives and the list of distros.
      zh: 目录选择器的首页等待驱动器和发行版列表的时长。
  - id: pickerFolderMs
    value: 25000
    unit: ms
    description:
      en: How long the picker waits to list or create a folder.
      zh: 目录选择器列出或创建文件夹时等待的时长。
  - id: approvalMs
    value: 3600000
    unit: ms
    description:
      en: How long an offer to install packages waits for the user's answer.
      zh: 安装软件包的提议等待用户答复的时长。
  - id: pagePollMs
    value: 1000
    unit: ms
    description:
      en: How often a visible page renews the chip, a report and the open panel.
      zh: 可见的网页刷新状态标签、报告和已打开面板的间隔。
  - id: pageSlowPollMs
    value: 5000
    unit: ms
    description:
      en: How often it renews the home layer's changes and the settings form.
      zh: 网页刷新主目录层的变更和设置表单的间隔。
  - id: pageCallMs
    value: 600000
    unit: ms
    description:
      en: How long the page waits for the plugin to answer one call.
      zh: 网页等待插件答复一次调用的时长。
