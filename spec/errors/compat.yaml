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
      en: "The working directory was not changed: {path} is in the session's private /tmp or outside distro {distro}."
      zh: "工作目录未更改：{path} 位于会话的私有 /tmp 中，或不在发行版 {distro} 内。"
    remedy:
      en: "Choose another folder, or give this one as the workdir of a command."
      zh: "请选择其他目录，或将其作为命令的 workdir。"
  - code: WSL_FOLDER_MISSING
    reportAs: WORKING_DIRECTORY_NOT_FOUND
    message:
      en: "The working directory was not changed: {path} is not a folder."
      zh: "工作目录未更改：{path} 不是目录。"
    remedy:
      en: "Create the folder, or choose another."
      zh: "请创建该目录，或选择其他目录。"
