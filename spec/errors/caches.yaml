# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: SANDBOX_CACHES_USAGE
    message:
      en: "`/posix caches` does not take \"{words}\"."
      zh: "`/posix caches` 不接受“{words}”。"
    remedy:
      en: "Use `/posix caches`, `/posix caches clear` or `/posix caches clear all`."
      zh: "请使用 `/posix caches`、`/posix caches clear` 或 `/posix caches clear all`。"
  - code: SANDBOX_CACHES_NO_DISTRO
    message:
      en: "This session is not in a distro, so it has no home layer."
      zh: "此会话不在发行版中，因此没有主目录层。"
    remedy:
      en: "Run the command in a session on a WSL folder."
      zh: "请在 WSL 目录上的会话中运行此命令。"
  - code: SANDBOX_CACHES_UNUSABLE
    message:
      en: "The home layers cannot be kept in {path}, which belongs to another user or cannot be made."
      zh: "无法在 {path} 中保存主目录层：它属于其他用户，或无法创建。"
    remedy:
      en: "Remove it, or make room for it. Until then your home is read-only in the sandbox."
      zh: "请删除它，或为其腾出空间。在此之前，主目录在沙箱中为只读。"
  - code: LAYER_USAGE
    message:
      en: "`/posix {command}` does not take \"{words}\"."
      zh: "`/posix {command}` 不接受“{words}”。"
    remedy:
      en: "Use `/posix changes`, `/posix keep [--force] PATH` or `/posix drop PATH`, with one path as `/posix changes` lists it."
      zh: "请使用 `/posix changes`、`/posix keep [--force] PATH` 或 `/posix drop PATH`，并给出一个 `/posix changes` 列出的路径。"
  - code: LAYER_NO_CHANGE
    message:
      en: "This workspace's home layer holds no change to {path}."
      zh: "本工作区的主目录层中没有对 {path} 的改动。"
    remedy:
      en: "Use a path that `/posix changes` lists."
      zh: "请使用 `/posix changes` 列出的路径。"
  - code: LAYER_KEEP_NEWER
    message:
      en: "Nothing was applied, because your own copy is newer or in use: {paths}."
      zh: "未应用任何改动，因为你自己的文件较新或正在使用：{paths}。"
    remedy:
      en: "To replace it all the same, run `/posix keep --force {path}`. To go on with yours, run `/posix drop {path}`."
      zh: "若仍要替换，请运行 `/posix keep --force {path}`。若要沿用你的文件，请运行 `/posix drop {path}`。"
  - code: LAYER_KEEP_LINK
    message:
      en: "Nothing was applied, because {link} is a link to {target}, and your own programs would read and write that in its place."
      zh: "未应用任何改动，因为 {link} 是指向 {target} 的链接，你自己的程序会转而读写该目标。"
    remedy:
      en: "If that is meant, run `/posix keep --force {path}`."
      zh: "如果这正是你想要的，请运行 `/posix keep --force {path}`。"
  - code: LAYER_KEEP_SETTING
    message:
      en: "Nothing was applied, because it changes {setting}, which decides what your shell or your services run."
      zh: "未应用任何改动，因为它会改动 {setting}，而这决定了你的 shell 或服务运行什么。"
    remedy:
      en: "If you have read the change and trust it, run `/posix keep --force {path}`."
      zh: "如果你已查看并信任该改动，请运行 `/posix keep --force {path}`。"
  - code: LAYER_KEEP_PROTECTED
    message:
      en: "Nothing was applied, because it would remove or replace {protected}, which confined commands may not change."
      zh: "未应用任何改动，因为这会删除或替换 {protected}，而受限命令不得改动它。"
    remedy:
      en: "Discard the change with `/posix drop {path}`, or make it in your terminal."
      zh: "请用 `/posix drop {path}` 丢弃该改动，或在你的终端中自行完成。"
  - code: LAYER_KEEP_FAILED
    message:
      en: "{file} could not be applied: {detail}. The layer still holds the whole change."
      zh: "无法应用 {file}：{detail}。完整的改动仍保存在层中。"
    remedy:
      en: "Remove the cause, and run `/posix keep {path}` again."
      zh: "请排除原因，然后再次运行 `/posix keep {path}`。"
