# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: cacheLayerBytes
    value: 10737418240
    unit: bytes
    description:
      en: "The disk space above which a workspace's home layer loses its caches, once nothing runs. At twice this size it does not wait."
      zh: "工作区的主目录层占用的磁盘空间超过此值后，会在没有进程运行时清除其中的缓存；达到两倍时不再等待。"
  - id: cacheLayerAgeMs
    value: 2419200000
    unit: ms
    description:
      en: "The age at which a home layer that is not in use loses its caches."
      zh: "未在使用的主目录层达到此时长后，其中的缓存会被清除。"
  - id: cacheRestMs
    value: 200
    unit: ms
    description:
      en: "How long after a call a sandbox forgets what it saw in the real home."
      zh: "调用结束多久后，沙箱丢弃其对真实主目录的查找结果。"
  - id: cacheMeasureMs
    value: 2000
    unit: ms
    description:
      en: "How long after a change a home layer is measured and flushed. For caches, a slow measurement makes it longer."
      zh: "改动发生多久后测量主目录层并将其写入磁盘。对于缓存，测量较慢时间隔会加长。"
  - id: cacheSettingsBytes
    value: 1048576
    unit: bytes
    description:
      en: "The largest settings file of a package manager that is searched for its cache."
      zh: "为查找缓存位置而读取的包管理器配置文件的大小上限。"
  - id: layerScanEntries
    value: 1000
    unit: count
    description:
      en: "The entries of a home layer that are read after a short call, to find what it changed. The rest is read between calls."
      zh: "短调用结束后，为找出其改动而读取的主目录层条目数。其余条目在调用间隙读取。"
  - id: layerWatchedFolders
    value: 1024
    unit: count
    description:
      en: "The folders of a home layer that inotify watches. The others are checked after long calls."
      zh: "主目录层中由 inotify 监视的目录数。其余目录在较长的调用之后检查。"
  - id: layerKnownFolders
    value: 30000
    unit: count
    description:
      en: "The folders of a home layer in which changes are noticed. `/posix changes` reads all."
      zh: "主目录层中可察觉改动的目录数。`/posix changes` 会读取全部目录。"
  - id: layerListedChanges
    value: 200
    unit: count
    description:
      en: "The changes that `/posix changes` lists. It counts the rest."
      zh: "`/posix changes` 列出的改动数，其余只给出数量。"
