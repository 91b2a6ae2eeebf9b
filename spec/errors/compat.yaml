# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: FILE_PATCH_MISMATCH
    reportAs: FS_PATCH_MISMATCH
    message:
      en: "cannot patch \"{path}\": the hunk at line {line} of the patch does not match the file ({stage})."
      zh: "无法修补 \"{path}\"：补丁第 {line} 行的修改块与文件不匹配（{stage}）。"
    remedy:
      en: "Read the file, then write the hunk again."
      zh: "请先读取文件，再重写该修改块。"
  - code: FILE_PATCH_UNAVAILABLE
    reportAs: FS_IO_ERROR
    message:
      en: "cannot patch \"{path}\": this harness has no patch engine ({detail})."
      zh: "无法修补 \"{path}\"：当前 harness 没有补丁引擎（{detail}）。"
    remedy:
      en: "Use the edit tool."
      zh: "请改用 edit 工具。"
  - code: FILE_SAME_TARGET
    reportAs: FS_SAME_TARGET
    message:
      en: "cannot move \"{path}\": the destination is the same file"
      zh: "无法移动 \"{path}\"：目标就是该文件本身"
  - code: FILE_RANGE_INVALID
    reportAs: FS_IO_ERROR
    message:
      en: "cannot read \"{path}\": offset {offset} and length {length} must be whole numbers, zero or more"
      zh: "无法读取 \"{path}\"：偏移量 {offset} 和长度 {length} 必须是非负整数"
  - code: WSL_CONTROL_UNSUPPORTED
    message:
      en: "Program {program} was not started: it asks for a control pipe, which a process in a distro does not get."
      zh: "程序 {program} 未启动：它要求控制管道，而发行版内的进程没有该管道。"
    remedy:
      en: "Talk to it over stdin and stdout, or start it with the root subprocess provider."
      zh: "请通过 stdin 和 stdout 与其通信，或改用根级子进程提供方启动。"
  - code: WSL_FOLDER_UNREACHABLE
    message:
      en: "{path} cannot be a working directory: it is private to the sandbox, as /tmp is, or outside distro {distro}."
      zh: "{path} 不能作为工作目录：它是沙箱私有的（如 /tmp），或不在发行版 {distro} 内。"
    remedy:
      en: "Choose another folder, or give this one as the workdir of a command."
      zh: "请选择其他目录，或将其作为命令的 workdir。"
  - code: WSL_FOLDER_MISSING
    reportAs: WORKING_DIRECTORY_NOT_FOUND
    message:
      en: "{path} cannot be a working directory: it is not a folder."
      zh: "{path} 不能作为工作目录：它不是目录。"
    remedy:
      en: "Create the folder, or choose another."
      zh: "请创建该目录，或选择其他目录。"
  - code: HARNESS_TOO_OLD
    message:
      en: "On harness {version} the plugin runs nothing, since that harness lets a confined command call its web API and widen its own sandbox. Sessions on Windows folders keep the harness's own tools."
      zh: "在 harness {version} 上，插件不会运行任何内容，因为该版本允许受限命令调用其 Web API 并放宽自己的沙箱。Windows 文件夹中的会话仍可使用 harness 自带的工具。"
    remedy:
      en: "Upgrade the harness to 0.2, with `npm install --global @deepseek-ai/dsh@latest`, and restart it."
      zh: "请用 `npm install --global @deepseek-ai/dsh@latest` 将 harness 升级到 0.2，然后重启。"
  - code: HARNESS_MEMBER_MISSING
    message:
      en: "Harness {version} lacks {members}, so a session in a WSL distro cannot work. Sessions on Windows folders are not affected."
      zh: "harness {version} 缺少 {members}，因此 WSL 发行版中的会话无法工作。Windows 目录上的会话不受影响。"
    remedy:
      en: "If the profile disables its row, enable that. Otherwise upgrade the plugin, or use one of these versions of the harness: {known}."
      zh: "若 profile 禁用了对应的行，请将其启用。否则请升级插件，或改用以下 harness 版本之一：{known}。"
  - code: HARNESS_FEATURE_MISSING
    message:
      en: "Harness {version} lacks {members}, so what the plugin does with that is off."
      zh: "harness {version} 缺少 {members}，因此插件中依赖它的功能已关闭。"
    remedy:
      en: "The reference page on the harness says what each is for. If the profile disables its row, enable that. Otherwise upgrade the plugin."
      zh: "关于 harness 的参考页说明了各项的用途。若 profile 禁用了对应的行，请将其启用，否则请升级插件。"
  - code: HARNESS_FAULT
    message:
      en: "The plugin failed on harness {version}: {detail}."
      zh: "插件在 harness {version} 上出错：{detail}。"
    remedy:
      en: "Upgrade the plugin, or report it with the output of `{doctor}`."
      zh: "请升级插件，或附上 `{doctor}` 的输出提交报告。"
  - code: HARNESS_UNTRIED
    message:
      en: "Harness {version} has not been tried with this plugin, which knows {known}."
      zh: "本插件尚未在 harness {version} 上试用过，已知的版本有 {known}。"
    remedy:
      en: "It may well work. Inside a session, /posix with the word doctor also looks for each part of the harness that the plugin needs."
      zh: "它很可能可以正常工作。在会话中输入 /posix 并加上 doctor，还会逐项检查插件所需的 harness 组成部分。"
  - code: HARNESS_WARNED
    message:
      en: "The plugin logged: {text}"
      zh: "插件记录了警告：{text}"
    remedy:
      en: "If that has been mended since, a restart clears this line."
      zh: "若该问题已解决，重启后此行即会消失。"
