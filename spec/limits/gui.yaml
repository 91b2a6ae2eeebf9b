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
