# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: gitConfigBytes
    value: 1048576
    unit: bytes
    description:
      en: "The largest git config in which a confined git can record a key."
      zh: "受限的 git 可写入键的 git 配置文件大小上限。"
  - id: gitConfigKeys
    value: 1024
    unit: count
    description:
      en: "The keys that one confined git command can change in a config."
      zh: "一条受限的 git 命令可在一个配置文件中更改的键数。"
  - id: gitConfigMs
    value: 20000
    unit: ms
    description:
      en: "How long a confined git waits for those keys to be recorded."
      zh: "受限的 git 等待这些键被写入的时限。"
  - id: gitLockMs
    value: 5000
    unit: ms
    description:
      en: "How long recording them waits for another git's lock on the config."
      zh: "写入这些键时，等待另一个 git 释放配置文件锁的时限。"
  - id: gitIncludedFiles
    value: 64
    unit: count
    description:
      en: "The config files that are read for one repository, with those that they include."
      zh: "每个仓库会读取的配置文件数（含被包含的文件）。"
  - id: gitMountedRepositories
    value: 24
    unit: count
    description:
      en: "The nested repositories and submodules whose config and hooks are mounted read-only. In further ones, a change is undone."
      zh: "以只读方式挂载其配置和钩子的嵌套仓库与子模块数量。超出的仓库改为撤销对它们的更改。"
  - id: indexedEntries
    value: 1000000
    unit: count
    description:
      en: "The files and folders that one search for hard links and repositories covers on the distro's own disks."
      zh: "在发行版自身磁盘上，一次查找硬链接和仓库所覆盖的文件与目录数。"
  - id: indexedRemoteEntries
    value: 5000
    unit: count
    description:
      en: "The same on Windows drives and network mounts, where each file takes far longer."
      zh: "同上，适用于 Windows 驱动器和网络挂载；在那里每个文件耗时长得多。"
  - id: watchedFolders
    value: 50000
    unit: count
    description:
      en: "The writable folders of one sandbox that are watched with inotify. A change in a further one is found by the next full search."
      zh: "每个沙箱用 inotify 监视的可写目录数。其余目录中的变化由下一次完整查找发现。"
  - id: hardLinkCopyBytes
    value: 536870912
    unit: bytes
    description:
      en: "The largest file with a hard link outside that is replaced by a copy. A larger one is made read-only."
      zh: "在外部有硬链接、会被替换为副本的文件大小上限。更大的文件改为只读。"
  - id: hardLinkCopyMs
    value: 300000
    unit: ms
    description:
      en: "How long copying 256 such files may take."
      zh: "复制 256 个此类文件的时限。"
  - id: hardLinkMounts
    value: 256
    unit: count
    description:
      en: "The files with a hard link outside that are made read-only because they could not be copied. With more, confined calls fail."
      zh: "因无法复制而改为只读的、在外部有硬链接的文件数。超出时，受限调用会失败。"
