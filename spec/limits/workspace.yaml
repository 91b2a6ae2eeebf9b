# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: workspaceStartMs
    value: 12000
    unit: ms
    description:
      en: How long instructions, skills, `@` and the sidebar wait for a distro to start. The start itself goes on.
      zh: 指令、技能、`@` 和侧边栏等待发行版启动的时长。启动本身会继续进行。
  - id: fileIndexMs
    value: 10000
    unit: ms
    description:
      en: How long a distro lists files for the `@` index. What it has listed by then is offered.
      zh: 发行版为 `@` 索引列出文件的时长。届时已列出的文件会被提供。
  - id: indexedFolderNames
    value: 100000
    unit: count
    description:
      en: The entries of one folder that the `@` index looks at.
      zh: "`@` 索引在单个文件夹中查看的条目数。"
  - id: ignoreFileBytes
    value: 131072
    unit: bytes
    description:
      en: An ignore file that the `@` index honours.
      zh: "`@` 索引所遵循的单个忽略文件。"
