# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: FILE_PATH_EMPTY
    reportAs: FS_NOT_FOUND
    message:
      en: "file_path must be a non-empty string"
      zh: "file_path 必须是非空字符串"
  - code: FILE_NOT_FOUND
    reportAs: FS_NOT_FOUND
    message:
      en: "cannot {verb} \"{path}\": not found"
      zh: "无法{verb} \"{path}\"：不存在"
  - code: FILE_PARENT_NOT_DIRECTORY
    reportAs: FS_NOT_FOUND
    message:
      en: "cannot {verb} \"{path}\": a parent path segment is not a directory"
      zh: "无法{verb} \"{path}\"：上级路径中有一段不是目录"
  - code: FILE_NOT_DIRECTORY
    reportAs: FS_NOT_DIRECTORY
    message:
      en: "cannot list \"{path}\": not a directory"
      zh: "无法列出 \"{path}\"：不是目录"
  - code: FILE_NOT_REGULAR
    reportAs: FS_NOT_REGULAR_FILE
    message:
      en: "cannot {verb} \"{path}\": not a regular file"
      zh: "无法{verb} \"{path}\"：不是普通文件"
  - code: FILE_BINARY
    reportAs: FS_NOT_TEXT
    message:
      en: "cannot {verb} \"{path}\": binary file"
      zh: "无法{verb} \"{path}\"：二进制文件"
  - code: FILE_NOT_UTF8
    reportAs: FS_NOT_TEXT
    message:
      en: "cannot {verb} \"{path}\": invalid UTF-8 text"
      zh: "无法{verb} \"{path}\"：不是有效的 UTF-8 文本"
  - code: FILE_TOO_LARGE
    reportAs: FS_TOO_LARGE
    message:
      en: "cannot {verb} \"{path}\": {bytes} bytes exceeds the {limit}-byte limit."
      zh: "无法{verb} \"{path}\"：{bytes} 字节超过了 {limit} 字节的上限。"
    remedy:
      en: "Work on it with a command, such as head, grep or sed."
      zh: "请改用 head、grep 或 sed 等命令处理。"
  - code: FILE_PERMISSION_DENIED
    reportAs: FS_PERMISSION_DENIED
    message:
      en: "cannot {verb} \"{path}\": permission denied."
      zh: "无法{verb} \"{path}\"：权限不足。"
    remedy:
      en: "Check the owner and mode of the file and its folder; a read-only file needs `chmod u+w` first."
      zh: "请检查文件及其目录的属主和权限；只读文件需先执行 `chmod u+w`。"
  - code: FILE_SYSTEM_READ_ONLY
    reportAs: FS_PERMISSION_DENIED
    message:
      en: "cannot {verb} \"{path}\": the file system is mounted read-only."
      zh: "无法{verb} \"{path}\"：文件系统以只读方式挂载。"
    remedy:
      en: "Choose another place, or mount it writable."
      zh: "请换一个位置，或以可写方式重新挂载。"
  - code: FILE_DISK_FULL
    reportAs: FS_IO_ERROR
    message:
      en: "cannot {verb} \"{path}\": no space left on the disk, and the file is unchanged."
      zh: "无法{verb} \"{path}\"：磁盘空间不足，文件未被改动。"
    remedy:
      en: "Free some space, then retry."
      zh: "请释放空间后重试。"
  - code: FILE_IO_ERROR
    reportAs: FS_IO_ERROR
    message:
      en: "cannot {verb} \"{path}\": {detail}"
      zh: "无法{verb} \"{path}\"：{detail}"
  - code: FILE_MASKED
    reportAs: FS_NOT_FOUND
    message:
      en: "cannot use \"{path}\": it lies in the distro's own /tmp or /run, or a like folder of which the sandbox has another."
      zh: "无法使用 \"{path}\"：它位于发行版自己的 /tmp、/run 或类似目录中，而沙箱里的是另一份。"
    remedy:
      en: "Ask the user to copy it into the workspace, or copy it to $TMPDIR by a command with full access."
      zh: "请让用户把它复制到工作区，或用具有完全访问权限的命令把它复制到 $TMPDIR。"
  - code: FILE_HARD_LINKED
    reportAs: FS_PERMISSION_DENIED
    message:
      en: "cannot write \"{path}\": a new file could not keep its owner or attributes, and writing into it would change its other hard links."
      zh: "无法写入 \"{path}\"：新文件无法保留其所有者或属性，而直接写入会改动它的其他硬链接。"
    remedy:
      en: "Remove the file and write it again, or ask for full access for this one call."
      zh: "请删除该文件后重新写入，或为这一次调用申请完全访问权限。"
  - code: FILE_MOUNT_UNRESPONSIVE
    reportAs: FS_IO_ERROR
    message:
      en: "The file system at {mount} has not answered for {ms} ms."
      zh: "位于 {mount} 的文件系统已有 {ms} 毫秒没有响应。"
    remedy:
      en: "Work on other files until it is back, or ask the user to mount it again."
      zh: "请在其恢复之前先处理其他文件，或请用户重新挂载。"
  - code: FILE_OUTSIDE_DISTRO
    reportAs: FS_PERMISSION_DENIED
    message:
      en: "cannot use \"{path}\": it is on a Windows drive or in another distro, and this session works in {distro}."
      zh: "无法使用 \"{path}\"：它位于 Windows 驱动器或其他发行版中，而当前会话位于 {distro}。"
    remedy:
      en: "{remedy}, or set restrictToDistro to false in row wsl-fs."
      zh: "{remedy}，或将 wsl-fs 行的 restrictToDistro 设为 false。"
  - code: FILE_SANDBOX_DENIED
    reportAs: FS_SANDBOX_DENIED
    message:
      en: "cannot write \"{path}\": file access denied under {mode} mode. {remedy}"
      zh: "无法写入 \"{path}\"：{mode} 模式下禁止访问该文件。{remedy}"
  - code: FILE_HIDDEN
    reportAs: FS_PERMISSION_DENIED
    message:
      en: "cannot use \"{path}\". {reason}."
      zh: "无法使用 \"{path}\"。{reason}。"
  - code: FILE_LOCKED
    reportAs: FS_IO_ERROR
    message:
      en: "cannot change \"{path}\": another harness is replacing it, and does not finish. The file was not touched."
      zh: "无法修改 \"{path}\"：另一个 harness 正在替换该文件且一直未完成。文件未被改动。"
    remedy:
      en: "Resume or close that harness, or remove {lock}."
      zh: "请恢复或关闭那个 harness，或删除 {lock}。"
  - code: FILE_STALE
    reportAs: FS_STALE_VERSION
    message:
      en: "cannot {verb} \"{path}\": file changed since it was read"
      zh: "无法{verb} \"{path}\"：文件在读取之后已被修改"
  - code: FILE_GONE
    reportAs: FS_STALE_VERSION
    message:
      en: "cannot {verb} \"{path}\": file no longer exists"
      zh: "无法{verb} \"{path}\"：文件已不存在"
  - code: FILE_NOT_OBSERVED
    reportAs: FS_NOT_OBSERVED
    message:
      en: "cannot overwrite existing \"{path}\" without reading it first"
      zh: "必须先读取已有文件 \"{path}\" 才能覆盖"
  - code: FILE_EDIT_EMPTY
    reportAs: FS_EDIT_NOT_FOUND
    message:
      en: "old_string must be a non-empty string"
      zh: "old_string 必须是非空字符串"
  - code: FILE_EDIT_NOT_FOUND
    reportAs: FS_EDIT_NOT_FOUND
    message:
      en: "old_string was not found in \"{path}\""
      zh: "在 \"{path}\" 中找不到 old_string"
  - code: FILE_EDIT_AMBIGUOUS
    reportAs: FS_AMBIGUOUS_EDIT
    message:
      en: "old_string matched {count} times in \"{path}\"; provide a more specific old_string or set replace_all to true"
      zh: "old_string 在 \"{path}\" 中匹配了 {count} 次；请提供更具体的 old_string，或将 replace_all 设为 true"
  - code: FILE_ABORTED
    reportAs: FS_ABORTED
    message:
      en: "{verb} aborted"
      zh: "{verb} 已中止"
