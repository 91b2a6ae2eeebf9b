# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: layerChanged
    text: "[private to this workspace's home layer: {paths}. The real home is unchanged, so the user's terminal does not see this, and a project that points there works only in the sandbox. The user can apply it with {commands}]"
  - id: layerDeleted
    text: "[deleted only in this workspace's home layer: {paths}. The real files remain, and no space was freed. The user can apply it with {commands}]"
  - id: layerMorePaths
    text: "{paths} and {count} more (see `/posix changes`)"
  - id: cacheLayerFull
    text: "[this workspace's home layer passed {limit}, so its caches were dropped and will be fetched again. Its other changes are kept. The user can make a cache really writable with `/posix allow FOLDER`]"
  - id: cacheLayerOld
    text: "[the caches in this workspace's home layer were {days} days old, so they were dropped and will be fetched again. Its other changes are kept]"
  - id: layerLarge
    text: "[this workspace's home layer holds {size} that is not cache, which is never dropped unasked. The user can review it with `/posix changes`]"
  - id: remedyCacheMade
    text: "{folder} did not exist yet. It is writable from the next command on, in this workspace's home layer, so run this one again"
  - id: remedyMayBeFolder
    text: "If it is meant to be a folder, run `mkdir {folder}`: that fails too, but opens the folder for the next command. A file there needs full access for this one call"
  - id: remedyCacheUnmounted
    text: "Its copy-on-write layer could not be mounted ({detail}). The user can make it really writable with `/posix allow {folder}`"

  - id: changesCommand
    text: "Lists what confined commands have changed in your home, in this workspace's layer only."
    zh: "列出受限命令对主目录所做的改动，这些改动只存在于本工作区的层中。"
  - id: keepCommand
    text: "`keep PATH` applies a listed change to your real home. `--force` also replaces newer files."
    zh: "`keep PATH` 把列出的改动应用到真实主目录。`--force` 还会替换较新的文件。"
  - id: dropCommand
    text: "`drop PATH` discards a listed change. Your real home is not touched."
    zh: "`drop PATH` 丢弃列出的改动，不会改动真实主目录。"
  - id: changesNone
    text: "This workspace has no private changes to your home. Its layer holds {size}, caches included."
    zh: "本工作区对主目录没有私有改动。其主目录层占用 {size}（含缓存）。"
  - id: changesSummary
    text: "These changes to your home are private to this workspace. Its layer holds {size}, caches included."
    zh: "以下对主目录的改动只存在于本工作区。其主目录层占用 {size}（含缓存）。"
  - id: changesHint
    text: "`/posix keep PATH` applies one to your real home, and `/posix drop PATH` discards it. Keep only what you trust: your own programs will read or run it."
    zh: "`/posix keep PATH` 把改动应用到真实主目录，`/posix drop PATH` 将其丢弃。请只保留你信任的内容：你自己的程序会读取或运行它们。"
  - id: changesMore
    text: "… and {count} more"
    zh: "……另有 {count} 项"
  - id: changeAdded
    text: "added"
    zh: "新增"
  - id: changeChanged
    text: "changed"
    zh: "修改"
  - id: changeDeleted
    text: "deleted"
    zh: "删除"
  - id: changeOutdated
    text: "(yours has changed since)"
    zh: "（你的文件此后已有改动）"
  - id: changesKept
    text: "Applied {path} to your real home."
    zh: "已把 {path} 应用到真实主目录。"
  - id: changesDropped
    text: "Discarded this workspace's changes to {path}. Your real home is as it was."
    zh: "已丢弃本工作区对 {path} 的改动。真实主目录保持不变。"

  - id: cachesCommand
    text: "Shows what confined commands have added to the caches. `clear` drops this workspace's, `clear all` every workspace's."
    zh: "显示受限命令向缓存中添加的内容。`clear` 清除本工作区的，`clear all` 清除所有工作区的。"
  - id: cachesSummary
    text: "The caches in this workspace's home layer hold {size} of at most {limit}."
    zh: "本工作区主目录层中的缓存占用 {size}，上限为 {limit}。"
  - id: cachesOthers
    text: "Other workspaces:"
    zh: "其他工作区："
  - id: cachesHint
    text: "The layers are in {path}. `/posix caches clear` drops these caches; your real ones are not touched."
    zh: "各层位于 {path}。`/posix caches clear` 可清除这些缓存，不会改动你的真实缓存。"
  - id: cachesCleared
    text: "Dropped {size} of caches. What `/posix changes` lists is kept, and your real caches are as they were."
    zh: "已清除 {size} 的缓存。`/posix changes` 列出的改动仍然保留，你的真实缓存保持不变。"
