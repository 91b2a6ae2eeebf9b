// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  ERRORS,
  NOTICES,
  PosixEnvError,
  fillPlaceholders,
  messageOf
} from "./chunk-base-errors.js";

// runtime-src/base/language.ts
import { AsyncLocalStorage } from "node:async_hooks";

// generated/chinese.ts
var CHINESE_ERRORS = {
  SANDBOX_CACHES_USAGE: {
    message: "`/posix caches` 不接受“{words}”。",
    remedy: "请使用 `/posix caches`、`/posix caches clear` 或 `/posix caches clear all`。"
  },
  SANDBOX_CACHES_NO_DISTRO: { message: "此会话不在发行版中，因此没有主目录层。", remedy: "请在 WSL 目录上的会话中运行此命令。" },
  SANDBOX_CACHES_UNUSABLE: { message: "无法在 {path} 中保存主目录层：它属于其他用户，或无法创建。", remedy: "请删除它，或为其腾出空间。在此之前，主目录在沙箱中为只读。" },
  LAYER_USAGE: {
    message: "`/posix {command}` 不接受“{words}”。",
    remedy: "请使用 `/posix changes`、`/posix keep [--force] PATH` 或 `/posix drop PATH`，并给出一个 `/posix changes` 列出的路径。"
  },
  LAYER_NO_CHANGE: { message: "本工作区的主目录层中没有对 {path} 的改动。", remedy: "请使用 `/posix changes` 列出的路径。" },
  LAYER_KEEP_NEWER: {
    message: "未应用任何改动，因为你自己的文件较新或正在使用：{paths}。",
    remedy: "若仍要替换，请运行 `/posix keep --force {path}`。若要沿用你的文件，请运行 `/posix drop {path}`。"
  },
  LAYER_KEEP_LINK: {
    message: "未应用任何改动，因为 {link} 是指向 {target} 的链接，你自己的程序会转而读写该目标。",
    remedy: "如果这正是你想要的，请运行 `/posix keep --force {path}`。"
  },
  LAYER_KEEP_SETTING: {
    message: "未应用任何改动，因为它会改动 {setting}，而这决定了你的 shell 或服务运行什么。",
    remedy: "如果你已查看并信任该改动，请运行 `/posix keep --force {path}`。"
  },
  LAYER_KEEP_PROTECTED: { message: "未应用任何改动，因为这会删除或替换 {protected}，而受限命令不得改动它。", remedy: "请用 `/posix drop {path}` 丢弃该改动，或在你的终端中自行完成。" },
  LAYER_KEEP_FAILED: { message: "无法应用 {file}：{detail}。完整的改动仍保存在层中。", remedy: "请排除原因，然后再次运行 `/posix keep {path}`。" },
  FILE_PATCH_MISMATCH: { message: '无法修补 "{path}"：补丁第 {line} 行的修改块与文件不匹配（{stage}）。', remedy: "请先读取文件，再重写该修改块。" },
  FILE_PATCH_UNAVAILABLE: { message: '无法修补 "{path}"：当前 harness 没有补丁引擎（{detail}）。', remedy: "请改用 edit 工具。" },
  FILE_SAME_TARGET: { message: '无法移动 "{path}"：目标就是该文件本身' },
  FILE_RANGE_INVALID: { message: '无法读取 "{path}"：偏移量 {offset} 和长度 {length} 必须是非负整数' },
  WSL_CONTROL_UNSUPPORTED: { message: "程序 {program} 未启动：它要求控制管道，而发行版内的进程没有该管道。", remedy: "请通过 stdin 和 stdout 与其通信，或改用根级子进程提供方启动。" },
  WSL_FOLDER_UNREACHABLE: { message: "{path} 不能作为工作目录：它是沙箱私有的（如 /tmp），或不在发行版 {distro} 内。", remedy: "请选择其他目录，或将其作为命令的 workdir。" },
  WSL_FOLDER_MISSING: { message: "{path} 不能作为工作目录：它不是目录。", remedy: "请创建该目录，或选择其他目录。" },
  HARNESS_TOO_OLD: {
    message: "在 harness {version} 上，插件不会运行任何内容，因为该版本允许受限命令调用其 Web API 并放宽自己的沙箱。Windows 文件夹中的会话仍可使用 harness 自带的工具。",
    remedy: "请用 `npm install --global @deepseek-ai/dsh@latest` 将 harness 升级到 0.2，然后重启。"
  },
  HARNESS_MEMBER_MISSING: {
    message: "harness {version} 缺少 {members}，因此 WSL 发行版中的会话无法工作。Windows 目录上的会话不受影响。",
    remedy: "若 profile 禁用了对应的行，请将其启用。否则请升级插件，或改用以下 harness 版本之一：{known}。"
  },
  HARNESS_FEATURE_MISSING: {
    message: "harness {version} 缺少 {members}，因此插件中依赖它的功能已关闭。",
    remedy: "关于 harness 的参考页说明了各项的用途。若 profile 禁用了对应的行，请将其启用，否则请升级插件。"
  },
  HARNESS_FAULT: { message: "插件在 harness {version} 上出错：{detail}。", remedy: "请升级插件，或附上 `/posix doctor` 的输出提交报告。" },
  HARNESS_UNTRIED: {
    message: "本插件尚未在 harness {version} 上试用过，已知的版本有 {known}。",
    remedy: "它很可能可以正常工作。在会话中输入 /posix 并加上 doctor，还会逐项检查插件所需的 harness 组成部分。"
  },
  HARNESS_WARNED: { message: "插件记录了警告：{text}", remedy: "若该问题已解决，重启后此行即会消失。" },
  CLI_USAGE: { message: "{problem}", remedy: "加上 --help 可查看命令和参数。" },
  HARNESS_UNSUPPORTED: { message: "harness 的版本是 {version}，而插件需要 {range}。", remedy: "请安装该范围内的 harness 版本，或升级插件。" },
  PROFILE_LAYER_MISSING: {
    message: "插件不是 profile {profile} 的一层。",
    remedy: "请在插件 tarball 所在的目录中运行 `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz`，再运行 `/posix setup`，然后重启 harness。"
  },
  PROFILE_ROWS_DISABLED: { message: "以下行已被禁用，因此发行版中的会话会缺少工具：{rows}。", remedy: "请在 {path} 中删除这些行覆盖项里的 `disabled`。" },
  PROFILE_UNREADABLE: { message: "无法读取 {path}：{detail}。", remedy: "请修正该文件并以 UTF-8 保存，否则 harness 无法启动。" },
  PROFILE_KEY_INVALID: { message: "{path} 中 {row} 行的 {key} 键必须是 {expected}。", remedy: "请修正该键，否则 harness 无法启动。" },
  PROFILE_EXPRESSION_FAILED: {
    message: "无法在此求出 {path} 中 {row} 行 {key} 的 !!js 表达式（{detail}），因此按默认值处理。",
    remedy: "请写普通的值，或只使用 `process` 的表达式。"
  },
  OLDER_PLUGIN_PRESENT: {
    message: "{plugin} 仍在 profile {profile} 中，其行与本插件的行冲突。",
    remedy: "请运行 `dsh plugin --profile {profile} remove {plugin}`。"
  },
  OLDER_PLUGIN_OVERRIDE: { message: "{path} 中 {row} 行的覆盖项引用了 {name}，因此 harness 会跳过它。", remedy: "请删除其中的 `name` 一行，id 和各键可以保留。" },
  OLDER_PLUGIN_ROW: { message: "{path} 中的 {row} 行属于旧插件。", remedy: "请删除该条目。" },
  WSL_DISTROS_MISSING: {
    message: "WSL 中没有可用的发行版。",
    remedy: "请运行 `wsl --install -d Ubuntu`，再运行 `/posix setup`。若只使用 win_bash，请禁用 wsl 行。"
  },
  WSL_VERSION_1: { message: "发行版 {distro} 运行在 WSL 1 上，沙箱无法工作。", remedy: "请用 `wsl --set-version {distro} 2` 转换。" },
  LOGIN_UNUSABLE: {
    message: "命令无法获得登录环境：{detail}。",
    remedy: "请修正会等待或退出的启动文件、调大 wsl-shell 行的 loginTimeoutMs，或将其 loginShell 设为 false。"
  },
  SANDBOX_LOOSENED: { message: "profile 放宽了沙箱：{keys}。", remedy: "若非有意如此，请从 profile 的配置层中删除这些键。" },
  CHECK_TIMEOUT: { message: "该检查未能在 {ms} 毫秒内完成。", remedy: "请运行 `wsl --shutdown`，然后再次运行 `/posix doctor`。" },
  CHECK_FAILED: { message: "该检查出错：{detail}", remedy: "请附上 `/posix doctor --self-test` 的输出提交报告。" },
  SELF_TEST_NOWHERE: { message: "没有正在运行的发行版，因此未进行测试。", remedy: "请运行 `/posix doctor --self-test --distro {distro}`。" },
  SELF_TEST_SHARE_UNREADABLE: {
    message: "Windows 无法读取 {path}：{detail}。",
    remedy: "请运行 `wsl --shutdown` 后重试，或修正 wsl-session 行的 shareRoots。"
  },
  SELF_TEST_ALLOWED: { message: "由于 profile 设置了 {keys}，该操作被允许。", remedy: "若要拒绝该操作，请从 profile 的配置层中删除该设置。" },
  SELF_TEST_SANDBOX_OPEN: { message: "沙箱允许了本应拒绝的操作。", remedy: "请勿依赖此发行版中的沙箱，并附上 `/posix doctor --self-test` 的输出提交报告。" },
  SETUP_BY_MODEL: { message: "安装过程会以 root 身份安装软件包，因此不会在模型的 shell 中运行。", remedy: "请让用户输入 `/posix setup`，或在其自己的终端中运行这条命令。" },
  SETUP_MANAGER_MISSING: {
    message: "发行版 {distro} 中没有 {managers} 中的任何一个。",
    remedy: "请用该发行版自己的方式安装 {packages}，然后运行 `/posix setup --distro {distro}`。"
  },
  SETUP_INSTALL_FAILED: {
    message: "`{command}` 在发行版 {distro} 中失败（{status}）：{detail}",
    remedy: "请在 `wsl -d {distro} -u root` 中修复发行版的网络或软件源，然后再次运行 `/posix setup --distro {distro}`。"
  },
  SETUP_NODE_TOO_OLD: {
    message: "发行版 {distro} 的 nodejs 软件包已安装，但未提供 Node.js 12.22 或更高版本。",
    remedy: "请升级该发行版，或用 nvm 等版本管理器安装较新的 Node.js，然后运行 `/posix setup --distro {distro}`。"
  },
  SETUP_BUSY: { message: "另一个安装过程正在运行。", remedy: "请等待其结束。" },
  DOCTOR_INSIDE_WSL: { message: "当前在发行版内运行，因此看不到 Windows 上的 harness。", remedy: "请在 PowerShell 或命令提示符中运行。" },
  PROFILE_KEY_UNKNOWN: { message: "{path} 中的 {row} 行没有 {key} 键，因此它会被忽略。", remedy: "请修正或删除它。最接近的键：{nearest}。" },
  PROFILE_KEY_MISPLACED: { message: "{path} 中 {row} 行的 {key} 键与 `id` 同级，因此会被忽略。", remedy: "请把它放到 `config` 之下。" },
  PROFILE_KEYS_LOST: {
    message: "{row} 行丢失了它在 {earlier} 中的条目的这些键：{keys}。{path} 中靠后的条目替换了它的整个 config。",
    remedy: "请只为该行保留一个条目，并写上它的全部键。"
  },
  PROFILE_ROW_UNKNOWN: { message: "{path} 中的覆盖项指向 {row} 行，而插件没有这一行。", remedy: "如果指的是 {nearest}，请修正该 id。" },
  PROFILE_ROWS_DROPPED: { message: "{path} 中对 wsl 行的覆盖替换了它包含的行，且遗漏了 {rows}。", remedy: "请删除它的 `config`，改为按各行自己的 id 分别覆盖。" },
  PROFILE_SWAP_BROKEN: {
    message: "{row} 行用于取代 {stock} 行，但两者都被禁用了。",
    remedy: "请在 profile 的配置层中删除 {stock} 行的 `disabled`。此后只要 {row} 行关闭，它就会运行。"
  },
  FILE_PATH_EMPTY: { message: "file_path 必须是非空字符串" },
  FILE_NOT_FOUND: { message: '无法{verb} "{path}"：不存在' },
  FILE_PARENT_NOT_DIRECTORY: { message: '无法{verb} "{path}"：上级路径中有一段不是目录' },
  FILE_NOT_DIRECTORY: { message: '无法列出 "{path}"：不是目录' },
  FILE_NOT_REGULAR: { message: '无法{verb} "{path}"：不是普通文件' },
  FILE_BINARY: { message: '无法{verb} "{path}"：二进制文件' },
  FILE_NOT_UTF8: { message: '无法{verb} "{path}"：不是有效的 UTF-8 文本' },
  FILE_TOO_LARGE: { message: '无法{verb} "{path}"：{bytes} 字节超过了 {limit} 字节的上限。', remedy: "请改用 head、grep 或 sed 等命令处理。" },
  FILE_PERMISSION_DENIED: { message: '无法{verb} "{path}"：权限不足。', remedy: "请检查文件及其目录的属主和权限；只读文件需先执行 `chmod u+w`。" },
  FILE_SYSTEM_READ_ONLY: { message: '无法{verb} "{path}"：文件系统以只读方式挂载。', remedy: "请换一个位置，或以可写方式重新挂载。" },
  FILE_DISK_FULL: { message: '无法{verb} "{path}"：磁盘空间不足，文件未被改动。', remedy: "请释放空间后重试。" },
  FILE_IO_ERROR: { message: '无法{verb} "{path}"：{detail}' },
  FILE_MASKED: {
    message: '无法使用 "{path}"：它位于发行版自己的 /tmp、/run 或类似目录中，而沙箱里的是另一份。',
    remedy: "请让用户把它复制到工作区，或用具有完全访问权限的命令把它复制到 $TMPDIR。"
  },
  FILE_HARD_LINKED: { message: '无法写入 "{path}"：新文件无法保留其所有者或属性，而直接写入会改动它的其他硬链接。', remedy: "请删除该文件后重新写入，或为这一次调用申请完全访问权限。" },
  FILE_MOUNT_UNRESPONSIVE: { message: "位于 {mount} 的文件系统已有 {ms} 毫秒没有响应。", remedy: "请在其恢复之前先处理其他文件，或请用户重新挂载。" },
  FILE_OUTSIDE_DISTRO: {
    message: '无法使用 "{path}"：它位于 Windows 驱动器或其他发行版中，而当前会话位于 {distro}。',
    remedy: "{remedy}，或将 wsl-fs 行的 restrictToDistro 设为 false。"
  },
  FILE_SANDBOX_DENIED: { message: '无法写入 "{path}"：{mode} 模式下禁止访问该文件。{remedy}' },
  FILE_HIDDEN: { message: '无法使用 "{path}"。{reason}。' },
  FILE_LOCKED: { message: '无法修改 "{path}"：另一个 harness 正在替换该文件且一直未完成。文件未被改动。', remedy: "请恢复或关闭那个 harness，或删除 {lock}。" },
  FILE_STALE: { message: '无法{verb} "{path}"：文件在读取之后已被修改' },
  FILE_GONE: { message: '无法{verb} "{path}"：文件已不存在' },
  FILE_NOT_OBSERVED: { message: '必须先读取已有文件 "{path}" 才能覆盖' },
  FILE_EDIT_EMPTY: { message: "old_string 必须是非空字符串" },
  FILE_EDIT_NOT_FOUND: { message: '在 "{path}" 中找不到 old_string' },
  FILE_EDIT_AMBIGUOUS: { message: 'old_string 在 "{path}" 中匹配了 {count} 次；请提供更具体的 old_string，或将 replace_all 设为 true' },
  FILE_ABORTED: { message: "{verb} 已中止" },
  GRANT_USAGE: {
    message: "此命令需要一个路径。",
    remedy: "请输入 `/posix allow [--read] [--everywhere] PATH`、`/posix allow --env NAME`、`/posix revoke PATH` 或 `/posix revoke --all`。"
  },
  GRANT_NO_SANDBOX: { message: "此会话不在发行版中工作，或 wsl 组的行已被禁用。", remedy: "请在 WSL 目录上的会话中输入该命令。" },
  GRANT_NOT_FOUND: { message: "{path} 处没有目录或套接字，也未在该处创建目录。", remedy: "请检查路径。若是套接字，请先启动其服务端。" },
  GRANT_IS_A_FILE: {
    message: "{path} 是未被隐藏的文件，而只有目录可以设为可写。",
    remedy: "请指定其所在目录。若要让文件工具读取 Windows 驱动器上的文件，请输入 `/posix allow --read {path}`。"
  },
  GRANT_TOO_WIDE: { message: "{path} 是沙箱自身的组成部分，不能整体开放。", remedy: "请指定其中的某个目录或套接字，或将会话切换到 danger-full-access。" },
  GRANT_BEHIND_LINK: { message: "{path} 的路径中有一个受限命令可能创建的符号链接。", remedy: "请查看它指向何处，并改用那个路径。" },
  GRANT_UNKNOWN: { message: "{path} 不在本工作区的授权之列。", remedy: "`/posix allow` 可列出授权。" },
  GRANT_STILL_OPEN: { message: "仍通过{source}开放：{path} 没有单独的授权。", remedy: "请撤销覆盖它的授权，或从 profile 中删除该条目。" },
  GRANT_SEVERAL_PATHS: { message: "“{text}”处不存在任何内容，它可能是多个路径。", remedy: "请一次只指定一个路径。新目录的路径若含空格，请加上双引号。" },
  GRANT_NOT_LITERAL: {
    message: "“{text}”处不存在任何内容。这里不展开通配符，也不展开 $HOME 以外的变量。",
    remedy: "请输入目录本身的路径，授权会覆盖其中的全部内容。若目录确实叫这个名字，请先创建它。"
  },
  GRANT_IN_WORKSPACE: {
    message: "{path} 不存在，且位于工作区之内，而工作区无需授权。",
    remedy: "若指其他位置的目录，请以 / 或 ~/ 开头。若指环境变量，请输入 `/posix allow --env NAME`。"
  },
  GRANT_NOT_WRITABLE: { message: "授权无济于事：即使在沙箱之外，你的 Linux 用户也无法写入 {path}。", remedy: "请指定属于你的目录，或先在终端中用 sudo 更改该目录的所有者。" },
  GRANT_GUARDED: { message: "授权无济于事：{path} 存放着 harness 的设置，始终只读。", remedy: "请自行修改，或批准一次具有完全访问权限的调用。" },
  GRANT_CREDENTIALS: { message: "{path} 始终隐藏：其中是 harness 自己的凭据，命令可凭它为自己授予任何权限。", remedy: "请把命令所需的内容放在另一个文件中。" },
  GRANT_BAD_VARIABLE: { message: "“{name}”不是环境变量的名称。", remedy: "请指定一个变量名且不带值，例如 `/posix allow --env NPM_TOKEN`。" },
  GRANT_HIDDEN: { message: "写入授权无济于事：profile 的 hiddenPaths 隐藏了 {path}。", remedy: "请先用 `/posix allow {path}` 将其显示。" },
  PICKER_PATH_INCOMPLETE: { message: '"{path}" 不是完整的路径。', remedy: "请输入 Windows 路径、发行版共享上的路径，或以 / 或 ~ 开头的 Linux 路径。" },
  PICKER_NO_DISTRO: {
    message: "该路径未指明发行版，而首选的发行版（{distro}）不可用。可用的发行版：{usable}。",
    remedy: "请从列表中选择发行版，或设置 directory-picker-wsl 行的 preferredDistro。若没有任何发行版，请先运行 `wsl --install`，再运行 `/posix setup`。"
  },
  PICKER_TIMEOUT: { message: '"{path}" 在 {ms} 毫秒内没有响应。', remedy: "发行版可能仍在启动，请重试。若 WSL 无响应（休眠后可能出现），请运行 `wsl --shutdown`。" },
  PICKER_NAME_INVALID: { message: '"{name}" 不能作为文件夹名称。', remedy: "请输入单个名称，不要包含斜杠。" },
  PICKER_NOT_A_FOLDER: { message: "驱动器和发行版的列表不是文件夹。", remedy: "请先打开其中一项。" },
  PICKER_FOLDER_EXISTS: { message: "{path} 已存在。", remedy: "请打开它，或换一个名称。" },
  PICKER_CREATE_FAILED: { message: "无法创建 {path}：{detail}。", remedy: "请选择发行版的默认用户有写权限的文件夹。" },
  TERMINAL_NOT_A_SHELL: {
    message: "未在 WSL 发行版 {distro} 中打开终端：{program} 是沙箱的启动器，或无法与之区分，而发行版中的终端无法被沙箱限制。",
    remedy: "智能体应使用 bash 工具。若是你自己的终端，请选择普通的 shell，并用 subprocess-wsl 行的 shell 指定 Linux 上的 shell。"
  },
  TERMINAL_WSL_MISSING: {
    message: "未打开终端：{detail}。",
    remedy: "请用 `wsl --install` 安装 WSL，或修正 subprocess-wsl 行的 wslPath 和 hostCwd，然后运行 `/posix setup`。"
  },
  TERMINAL_FOLDER_MISSING: { message: "未启动 shell，因为在发行版 {distro} 中无法进入 {path}。", remedy: "请恢复该目录，或在其他目录上打开会话。" },
  TERMINAL_SHELL_MISSING: {
    message: "发行版 {distro} 中没有该终端要使用的 shell。",
    remedy: "请安装它，或修正 subprocess-wsl 行的 shell。若缺少的是 bash，请运行 `/posix setup --distro {distro}`。"
  },
  WSL_CONTAINER_ENGINE: {
    message: "{distro} 是容器工具存放其引擎的发行版。该工具每次升级都会替换它，因此不能在其中存放项目。",
    remedy: "请选择你自己的发行版。可用 `wsl --install -d Ubuntu` 安装一个。"
  },
  PICKER_CHOOSE_FOLDER: { message: "尚未选择文件夹。", remedy: "请先选择发行版或驱动器，再选择其中的文件夹，然后点击“打开”。" },
  PAGE_BAD_CALL: { message: "无法理解网页的调用 {name}：{detail}。", remedy: "请重新加载网页，它可能比插件旧。" },
  PAGE_NO_SESSION: { message: "不存在带有目录的会话 {id}。", remedy: "请打开其他会话。" },
  PAGE_NO_DISTRO: { message: "此会话位于 Windows 目录，因此在发行版中没有沙箱。", remedy: "请在发行版的目录上打开会话。" },
  SETTING_NOT_EDITABLE: { message: "无法通过表单保存 {row} 行的 {key}。", remedy: "请开启该行，或在 profile 的 cordis.patch.yml 中设置该键。" },
  STATUS_USAGE: { message: "`/posix status` 不接受参数，但收到了：{words}。", remedy: "请单独输入该命令。" },
  STOP_UNKNOWN: {
    message: "未停止任何进程：{word} 不是此工作区中某个进程的 PID 或端口。",
    remedy: "`/posix status` 会列出这些进程。单独输入 `/posix stop` 可全部停止。"
  },
  STOP_AMBIGUOUS: { message: "未停止任何进程：{word} 对应多个进程。", remedy: "请用冒号指明端口，如 `/posix stop :3000`，或在面板中点击“停止”。" },
  SANDBOX_SHARED_FILES: {
    message: "未执行任何操作，因为有 {count} 个可写文件（例如 {path}）在工作区之外有硬链接，且无法替换为副本。",
    remedy: "请释放磁盘空间、使其所在目录可写，或在具有完全访问权限的调用中删除这些文件。"
  },
  SANDBOX_NOT_INSTALLED: {
    message: "未执行任何操作，因为发行版 {distro} 中没有用于隔离的 bubblewrap。",
    remedy: "请运行 `/posix setup --distro {distro}`，或安装该发行版的 bubblewrap 软件包，无需重启。"
  },
  SANDBOX_NEEDS_WSL2: {
    message: "未执行任何操作，因为发行版 {distro} 运行在 WSL 1 上，bubblewrap 无法工作（{detail}）。",
    remedy: "请用 `wsl --set-version {distro} 2` 转换。"
  },
  SANDBOX_NEEDS_NAMESPACES: {
    message: "未执行任何操作，因为发行版 {distro} 不允许 bubblewrap 创建用户命名空间（{detail}）。",
    remedy: "请以 root 身份将 sysctl user.max_user_namespaces 调到 0 以上；若存在 kernel.apparmor_restrict_unprivileged_userns，请将其设为 0。"
  },
  SANDBOX_NEEDS_UTIL_LINUX: {
    message: "未执行任何操作，因为沙箱需要发行版 {distro} 中有 {program}。",
    remedy: "请安装该发行版的 util-linux 软件包（在 Debian 或 Ubuntu 上还需安装 mount），无需重启。"
  },
  SANDBOX_FAILED: {
    message: "未执行任何操作，因为 bubblewrap 在发行版 {distro} 中运行失败（{detail}）。",
    remedy: "请升级该发行版的 bubblewrap 软件包，或运行 `/posix doctor`。"
  },
  SANDBOX_ROOT_MOVED: { message: "未执行任何操作，因为可写目录 {path} 不存在，或其路径中出现了授权时没有的符号链接。", remedy: "请恢复真实目录，或在目标目录上新建会话。" },
  SANDBOX_ROOT_UNSAFE: {
    message: "未执行任何操作，因为将 {path} 设为可写会让命令能够替换 {folder} 中的系统程序。",
    remedy: "请打开范围更小的目录、改用非 root 用户，或将会话切换到 danger-full-access。"
  },
  SANDBOX_LOST: { message: "发行版 {distro} 中的沙箱被从外部终止或暂停（{detail}），其中的进程均已结束。", remedy: "若可以安全重试，请再次运行该命令；下一次调用会启动新的沙箱。" },
  WSL_LIMIT_REACHED: {
    message: "未执行任何操作，因为发行版 {distro} 的进程数、打开文件数、内存或磁盘空间已耗尽（{detail}）。",
    remedy: "请停止不需要的任务或服务、释放空间，或调高该用户的 `ulimit`，然后重试。"
  },
  GRANTS_UNREADABLE: { message: "未执行任何操作，因为无法读取 {file} 中本工作区的授权：{detail}。", remedy: "请修复该文件，或将其删除后用 `/posix allow` 重新授权。" },
  SANDBOX_HIDES_TOO_MUCH: {
    message: "未执行任何操作，因为隐藏 {path} 会连同 {needed} 一起隐藏，而没有它任何命令都无法运行。",
    remedy: "请在 wsl-shell 行的 hiddenPaths 中改为列出其中具体的文件和目录。"
  },
  SANDBOX_KERNEL_OLD: {
    message: "{distro} 中的受限命令可以访问其他程序（如 X11 和 D-Bus）创建的抽象 Unix 套接字。关闭它们需要 Linux 6.12 或更高版本的 Landlock，而当前内核是 {kernel}。",
    remedy: "请运行 `wsl --update`，再运行 `wsl --shutdown`。在 wsl-shell 行设置 `network: false` 也能关闭它们。"
  },
  SANDBOX_NEEDS_PERL: {
    message: "{distro} 中的受限命令可以访问其他程序（如 X11 和 D-Bus）创建的抽象 Unix 套接字。关闭它们需要 perl 或 python3，而该发行版两者都没有。",
    remedy: "请用发行版的包管理器安装 perl。"
  },
  SHELL_NUL: { message: "未执行任何命令，因为 {parameter} 含有 bash 无法表示的 NUL 字符。", remedy: "如需输出该字符，请写 printf '\\0'。" },
  SHELL_COMMAND_TOO_LARGE: { message: "命令未执行，因为它有 {bytes} 字节，而上限是 {limit}。", remedy: "请把内容写入文件后再运行。" },
  SHELL_WORKDIR: { message: "命令未执行，因为 workdir“{workdir}”不是可进入的目录。shell 仍位于 {cwd}。", remedy: "请给出已存在的目录，或省略 workdir。" },
  SHELL_START_FAILED: { message: "命令未执行，因为 bash 未能启动：{detail}", remedy: "请重试；若仍失败，请用户运行 `/posix doctor`。" },
  SHELL_DISPOSED: { message: "命令未执行，因为会话结束或插件重新加载已关闭其 shell。", remedy: "请重新调用。" },
  LSP_NO_SERVER: { message: '发行版 {distro} 中没有处理 "{path}" 的语言服务器。', remedy: "请使用 grep 和 read。用户可以在 lsp-stdio 行中为该扩展名添加服务器。" },
  LSP_SERVER_MISSING: {
    message: "语言服务器 {server} 未启动：发行版 {distro} 的登录 shell 的 PATH 中没有程序 {program}。",
    remedy: "请在发行版中安装它，然后再次调用 lsp。"
  },
  PROJECT_FILE_INVALID: { message: "发行版 {distro} 中的 {path} 未加载：{detail}", remedy: "请修正该文件（必须是 UTF-8 编码的 JSON 对象），然后开始新会话。" },
  PROJECT_NEEDS_SANDBOX: {
    message: "项目的钩子和 MCP 服务器未运行：它们只能在沙箱中运行，而沙箱已关闭。",
    remedy: "请将 wsl-shell 行的 sandbox 设为 true，或将 wsl-session 行的 projectTooling 设为 false。"
  },
  PROJECT_NOT_TRUSTED: {
    message: "{folder} 的钩子和 MCP 服务器未运行：它们未被信任，而本会话无法询问。它们是 {names}。",
    remedy: "请在网页中打开该目录并信任它们，或将 wsl-session 行的 projectTooling 设为 true。"
  },
  TRUST_UNREADABLE: { message: "项目的钩子和 MCP 服务器未运行：无法读取 {file} 中你的回答（{detail}）。", remedy: "如果该文件由更新的版本写入，请更新插件；否则请删除它并重新回答。" },
  TRUST_LIST_CHANGED: { message: "未信任任何内容：项目的钩子或 MCP 服务器在显示之后已发生变化。", remedy: "请阅读新的列表，同意后再信任。" },
  TRUST_USAGE: {
    message: '/posix trust 不接受 "{words}"。',
    remedy: "请用 /posix trust 列出，用 /posix trust yes 运行，或用 /posix trust no 停止。"
  },
  TRUST_NO_DISTRO: {
    message: "本会话不在 WSL 发行版中工作，因此插件不会运行其项目的钩子和 MCP 服务器。",
    remedy: "请在发行版目录的会话中使用此命令。如果本会话就是，请运行 `/posix doctor`。"
  },
  HOOK_FAILED: { message: "{path} 中的钩子出错：{detail}", remedy: "如果是该文件的问题，请修正后运行 /posix trust。" },
  HOOK_OUTSIDE_ITS_DISTRO: {
    message: "{path} 中的钩子未运行：该文件位于发行版 {distro} 中，智能体可以修改它，而当前会话不在该发行版内。",
    remedy: "请将其他会话的钩子放在 Windows 上的文件中，并为其单独配置一行。"
  },
  HOOK_DISTRO_UNAVAILABLE: { message: "{path} 中的钩子未运行：它们应在发行版 {distro} 中运行，而 wsl 组的行正在重新加载或已被禁用。", remedy: "请运行 `/posix doctor`。" },
  HOOK_BRIDGE_MISSING: {
    message: "{path} 中的钩子未加载：无法导入 harness 的插件 {plugin}（{detail}）。",
    remedy: "请将该插件添加到 profile 中，或将 wsl-session 行的 projectTooling 设为 false。"
  },
  MCP_SERVER_INVALID: { message: "MCP 服务器 {server} 未在发行版中启动：{detail}。", remedy: "请修改其配置，然后开始新会话。" },
  MCP_SERVER_NOT_STARTED: {
    message: "MCP 服务器 {server} 未能在发行版 {distro} 中启动：{detail}",
    remedy: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。新会话会重新启动它。"
  },
  MCP_SERVER_SLOW: {
    message: "发行版 {distro} 中的 MCP 服务器 {server} 在 {ms} 毫秒内没有响应。",
    remedy: "它响应后其工具就会出现。如果一直没有出现，请用 bash 工具试运行其命令。"
  },
  MCP_VARIABLE_MISSING: { message: "登录环境中没有变量 {variable}。", remedy: "请在启动文件中导出它。如果其名称像是机密，还需运行 `/posix allow {variable}`。" },
  MCP_SERVER_ENDED: { message: "MCP 服务器 {server} 在发行版 {distro} 中已退出：{detail}", remedy: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。" },
  MCP_TOOL_REFUSED: { message: "未提供发行版内 MCP 服务器的工具 {tool}：{detail}。", remedy: "请重命名该服务器，或修正该工具。" },
  MCP_SERVER_DOWN: {
    message: "工具 {tool} 未执行：其 MCP 服务器应在发行版 {distro} 中运行，但在那里未提供该工具。",
    remedy: "请重试。若再次失败，`/posix trust` 会说明服务器未能启动的原因。"
  },
  ROW_NOT_MOVABLE: {
    message: "{name} 未移入发行版：{detail}。",
    remedy: "请在 wsl-session 行的 inDistro 中填写 hooks、mcp-client 或 lsp-stdio 行的 id，或 MCP 服务器的名称。"
  },
  WSL_TERMINAL_UNSUPPORTED: { message: "终端未能在发行版中启动：{detail}", remedy: "它需要 bash、stty 和 util-linux 的 script。请安装缺少的程序，或改用 bash 工具。" },
  AGENT_TERMINAL_UNRESPONSIVE: { message: "终端已结束，或已有 {ms} 毫秒未接收输入。", remedy: "请关闭它，再打开一个新终端。" },
  AGENT_TERMINAL_SIGNAL_REFUSED: { message: "未发送 {signal}：{detail}。", remedy: "若要结束 shell，请关闭终端。" },
  BACKGROUND_UNAVAILABLE: { message: "命令未执行，因为后台任务不可用：{reason}。", remedy: "请去掉 run_in_background 后重新调用。" },
  SANDBOX_UNSUPPORTED: {
    message: "win_bash 无法在沙箱中运行，因此会话处于 {mode} 模式时不会执行。",
    remedy: "请改用受沙箱限制的 pwsh 工具，或请用户将会话切换到 danger-full-access。如需 WSL 中受沙箱限制的 bash，用户可在 wsl-session 行中设置 routeWindowsFolders。"
  },
  WIN_BASH_DISTRO_SESSION: { message: "win_bash 在 Windows 上运行，而此会话工作在 WSL 发行版内。", remedy: "请使用 bash 工具。" },
  WIN_BASH_INVALID_CALL: { message: "命令未执行，因为 {problem}。", remedy: "请修正后重新调用。" },
  WIN_BASH_NUL_REDIRECT: { message: "命令未执行，因为它重定向到了 nul。在 bash 中这会创建一个真实文件，而 Windows 程序无法删除它。", remedy: "请改写为 /dev/null。" },
  WIN_BASH_PATH_SPELLING: { message: "“{path}”是 bash 的路径写法。此工具会把它当作当前盘符根目录下的另一个位置。", remedy: "请使用“{windowsPath}”。" },
  WIN_BASH_PLATFORM: {
    message: "win_bash 未启用，因为其 bash 仅适用于 x64 Windows，而当前是 {arch} 上的 {platform}。",
    remedy: "禁用 win-bash 行即可不再显示此消息。要通过 WSL 在 Windows 目录上使用 bash，请在 wsl-session 行中设置 routeWindowsFolders。"
  },
  PAYLOAD_MISSING: {
    message: "win_bash 未启用，因为此安装不包含其 bash。",
    remedy: "请运行 `/posix setup`；若是在终端中运行的，请再重启 harness。也可以在 wsl-session 行中设置 routeWindowsFolders，通过 WSL 使用 bash。"
  },
  PAYLOAD_DAMAGED: {
    message: "未使用 {root} 中的 bash，因为它与清单不符（共 {count} 处，第一处：{first}）。",
    remedy: "请检查是否有文件被杀毒软件删除，运行 `/posix setup`，然后重启 harness。"
  },
  PAYLOAD_DOWNLOAD_FAILED: {
    message: "无法从 {source} 读取 bash 压缩包：{detail}。",
    remedy: "请设置 HTTPS_PROXY，或用 --archive 或 win-bash 行的 payloadArchive 键指定镜像或本地副本。"
  },
  PAYLOAD_HASH_MISMATCH: { message: "未安装任何内容，因为 {source} 的 SHA-256 是 {actual}，而固定的压缩包是 {expected}。", remedy: "请使用与 {url} 完全一致的副本。" },
  PAYLOAD_UNSAFE_ENTRY: { message: "未安装任何内容，因为压缩包中的条目“{entry}”会超出其目录。", remedy: "请在 payload/pin.json 中固定官方的 Git for Windows 压缩包。" },
  PAYLOAD_NO_SHELL: {
    message: "未安装任何内容，因为压缩包中没有 {entry}。",
    remedy: "请在 payload/pin.json 中固定 Git for Windows 的 64 位 .tar.bz2 压缩包。"
  },
  PAYLOAD_INCOMPLETE: {
    message: "未安装任何内容，因为压缩包缺少清单所列的文件，或括号中的程序所导入的文件：{files}。",
    remedy: "请使 payload/files.yaml 与 payload/pin.json 所指的压缩包保持一致。"
  },
  PAYLOAD_LOW_INTEGRITY: {
    message: "{path} 带有低完整性标签，Windows 会以该级别运行 bash，使其无法写入你的文件。",
    remedy: '请在 PowerShell 中运行 `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T`，或将 DSH_HOME 放在带该标签的目录之外。'
  },
  OLDER_PLUGIN_BUNDLED: {
    message: "profile {profile} 中的 {bundle} 通过 {row} 行自带一个 win_bash，与本插件的冲突。",
    remedy: "请保留该 bundle，并在 profile 的 cordis.patch.yml 中添加一个含 `id: {row}` 和 `disabled: true` 的条目。"
  },
  OLDER_PLUGIN_ROW_RENAMED: {
    message: "{path} 为 {row} 行设置的键不会作用于本插件，本插件对应的行是 {successor}。",
    remedy: "请把它的 `config` 移到 `id: {successor}` 且不带 `name` 的条目中，各键保持不变。"
  },
  WIN_BASH_NAME_TAKEN: { message: "另一个插件已提供名为 win_bash 的工具。", remedy: "请运行 `/posix doctor`，它会说明如何移除或关闭旧插件。" },
  WORKSPACE_START_SLOW: { message: "未读取项目文件：发行版 {distro} 未在 {ms} 毫秒内启动。", remedy: "请重试。若仍无法启动，请运行 `/posix doctor`。" },
  WORKSPACE_PROVIDER_MISSING: { message: "未读取发行版 {distro} 中的项目文件：插件的 {provider} 服务未运行。", remedy: "请启用 wsl 组中的各行，或运行 `/posix doctor`。" },
  WORKSPACE_SEAM_MISSING: { message: "当前 harness 缺少 {member}，而插件通过它提供发行版中的文件。", remedy: "请更新插件。" },
  WORKSPACE_HOST_GIT: {
    message: "未在 {path} 中运行 Windows 的 git：该会话位于发行版 {distro} 中，而其中的仓库可以让 git 运行任意程序。",
    remedy: "请像变更文件卡片那样，在发行版内运行 git。"
  },
  WSL_NOT_INSTALLED: {
    message: "无法在 {folder} 中启动 {path}：{detail}。",
    remedy: "请用 `wsl --install` 安装 WSL，或修正 wsl-shell 行的 wslPath 和 hostCwd，然后运行 `/posix setup`。"
  },
  WSL_UNRESPONSIVE: {
    message: "wsl.exe 在 {ms} 毫秒内没有响应。已开始的命令可能只执行了一部分，且不会重试。",
    remedy: "下一次调用会重新启动它。若仍无响应（休眠后可能出现），请运行 `wsl --shutdown`。"
  },
  WSL_DISTRO_NOT_FOUND: {
    message: "没有名为 {distro} 的可用 WSL 发行版。可用的发行版：{usable}。",
    remedy: "请打开其中某个发行版里的目录，或用 `wsl --install` 安装后运行 `/posix setup`。"
  },
  WSL_NO_DEFAULT_DISTRO: {
    message: "未指定发行版，而 WSL 的默认发行版（{distro}）不可用。可用的发行版：{usable}。",
    remedy: "请设置 distro，或运行 `wsl --set-default <name>`。若没有任何发行版，请先运行 `wsl --install`，再运行 `/posix setup`。"
  },
  WSL_USER_NOT_FOUND: { message: "发行版 {distro} 中没有用户 {user}。", remedy: "请修正 wsl-session 行 workspaces 中的 user。" },
  WSL_NODE_MISSING: {
    message: "发行版 {distro} 中没有 Node.js 12.22 或更高版本。",
    remedy: "请运行 `/posix setup --distro {distro}`，或安装该发行版的 nodejs 软件包。"
  },
  WSL_SYSTEM_NODE_MISSING: {
    message: "发行版 {distro} 中没有系统级的 Node.js 12.22 或更高版本。由于 loginShell 已关闭，或沙箱会话可能改动过用户自己的 Node.js，因此不会使用后者。",
    remedy: "请运行 `/posix setup --distro {distro}`，或安装该发行版的 nodejs 软件包。"
  },
  WSL_START_FAILED: {
    message: "wsl.exe 处理 {subject} 时失败（{status}）：{detail}",
    remedy: "请运行 `/posix doctor` 查找原因；如有缺失的组件，请运行 `/posix setup`。"
  },
  WSL_CONNECTION_LOST: {
    message: "发行版 {distro} 已停止，或其中的插件进程被终止（{status}）。该调用可能只执行了一部分，且不会重试。",
    remedy: "下一次调用会重新启动发行版。重试前请先确认该调用已造成的影响。"
  },
  WSL_PROTOCOL_ERROR: {
    message: "与发行版的连接因收到 {detail} 而中断。该调用可能只执行了一部分，且不会重试。",
    remedy: "下一次调用会重新连接。若反复出现，请附上 `/posix doctor` 的输出提交报告。"
  },
  WSL_FRAME_TOO_LARGE: { message: "一条 {bytes} 字节的消息超过了 Windows 与发行版之间 {limit} 字节的上限。", remedy: "请分批处理，或改用发行版内的命令。" },
  WSL_GUEST_FAILED: { message: "操作 {op} 在发行版内失败：{detail}", remedy: "请重试。若反复出现，请附上 `/posix doctor` 的输出提交报告。" },
  WSL_OPERATION_TIMEOUT: { message: "操作 {op} 未能在 {ms} 毫秒内于发行版中完成。", remedy: "请检查是否有卡住的挂载（如网络驱动器），并在重试修改前确认文件状态。" },
  WSL_SCRATCH_UNUSABLE: { message: "无法使用发行版中的临时目录 {path}：{detail}。", remedy: "请释放磁盘空间，或删除该目录。" },
  WSL_PROGRAM_MISSING: { message: "发行版 {distro} 中没有程序 {program}。", remedy: "请运行 `/posix setup --distro {distro}`，或用发行版的包管理器安装。" },
  WSL_SHELL_MISSING: {
    message: "发行版 {distro} 中没有可用于运行命令的 {shell}。",
    remedy: "请运行 `/posix setup --distro {distro}` 安装 bash，或将 wsl-shell 行的 shell 设为已有的 shell（如 /bin/sh）。"
  },
  WSL_WORKDIR_MISSING: { message: "命令未执行，因为 {path} 不是可进入的目录。", remedy: "请创建该目录，或指定其他 workdir。" },
  WSL_WORKSPACE_MISSING: { message: "会话的工作区 {path} 在发行版中不存在。", remedy: "请恢复该目录，或在其他目录上新建会话。" },
  WSL_PATH_UNREACHABLE: { message: "{path} 既不在发行版 {distro} 中，也不在 Windows 驱动器上。", remedy: "请使用 Linux 路径，或在该目录上新建会话。" },
  WSL_COMMAND_TOO_LARGE: { message: "命令未执行，因为其 {bytes} 字节超过了 {limit} 的上限。", remedy: "请将数据写入文件，再由命令读取。" },
  WSL_NUL_IN_TEXT: { message: "{what} 含有 Linux 无法传递的 NUL 字符。", remedy: "请将其删除；在命令中可改用 `printf '\\0'`。" },
  WSL_TOOL_UNAVAILABLE: {
    message: "工具 {tool} 未执行：当前会话位于 WSL 发行版 {distro} 中，而该工具会作用于 Windows。",
    remedy: "请使用 bash 和文件工具。若它们也被拒绝，说明插件的行正在重新加载或已被禁用：请重试，或运行 `/posix doctor`。"
  },
  WSL_CLOSED: { message: "会话或插件正在关闭，调用已结束。", remedy: "请在插件重新加载后再次调用。" }
};
var CHINESE_NOTICES = {
  changesCommand: "列出受限命令对主目录所做的改动，这些改动只存在于本工作区的层中。",
  keepCommand: "`keep PATH` 把列出的改动应用到真实主目录。`--force` 还会替换较新的文件。",
  dropCommand: "`drop PATH` 丢弃列出的改动，不会改动真实主目录。",
  changesNone: "本工作区对主目录没有私有改动。其主目录层占用 {size}（含缓存）。",
  changesSummary: "以下对主目录的改动只存在于本工作区。其主目录层占用 {size}（含缓存）。",
  changesHint: "`/posix keep PATH` 把改动应用到真实主目录，`/posix drop PATH` 将其丢弃。请只保留你信任的内容：你自己的程序会读取或运行它们。",
  changesMore: "……另有 {count} 项",
  changeAdded: "新增",
  changeChanged: "修改",
  changeDeleted: "删除",
  changeOutdated: "（你的文件此后已有改动）",
  changesKept: "已把 {path} 应用到真实主目录。",
  changesDropped: "已丢弃本工作区对 {path} 的改动。真实主目录保持不变。",
  cachesCommand: "显示受限命令向缓存中添加的内容。`clear` 清除本工作区的，`clear all` 清除所有工作区的。",
  cachesSummary: "本工作区主目录层中的缓存占用 {size}，上限为 {limit}。",
  cachesOthers: "其他工作区：",
  cachesHint: "各层位于 {path}。`/posix caches clear` 可清除这些缓存，不会改动你的真实缓存。",
  cachesCleared: "已清除 {size} 的缓存。`/posix changes` 列出的改动仍然保留，你的真实缓存保持不变。",
  checkHarnessOnlyRead: "{version}，插件针对该版本编写，但只在其替身上测试过",
  posixCommand: "检查或安装 WSL 和 win_bash",
  usageUnknownCommand: '没有命令 "{command}"。可用的命令：{commands}。',
  usageWrongCommand: "--{flag} 属于 {command} 命令。",
  usageExtraArgument: '多余的参数 "{argument}"。若要指定发行版，请在它前面加上 --distro。',
  usageEmptyValue: "--{flag} 需要一个值。",
  usageBadProfile: '"{profile}" 不能作为 profile 的名称。',
  usageOwnProfile: "/posix 只作用于它所在的 profile，因此不接受 --profile。",
  layerNotUtf8: "该文件以 UTF-16 保存",
  layerNotList: "内容必须是由条目组成的 YAML 列表，或 []",
  checkHarnessUnknown: "PATH 上没有 dsh，也还没有 harness 带着本插件启动过",
  checkRowDisabled: "{row} 行已禁用",
  checkNoneLeft: "无",
  checkStopped: "已停止，因此未检查；若要检查，请加上 --distro {distro}",
  checkContainerEngine: "容器引擎自用的发行版，插件不使用它",
  checkNotNeeded: "未安装，且 profile 的配置不需要它",
  checkNeedsOthers: "解决其他失败项后才会检查",
  checkLoginOff: "loginShell 键为 false",
  checkLogin: "{shell}，读取耗时 {ms} 毫秒",
  checkLoginExposed: "{shell}，在沙箱内读取（因为存在 {marker}），耗时 {ms} 毫秒",
  checkWsl: "版本 {version}；发行版：{distros}",
  checkSandboxOff: "已被 profile 关闭",
  checkAllowed: "已允许",
  checkRefused: "已拒绝",
  checkRefusedWith: "已拒绝：{reason}",
  checkUnexpected: "预期为 {expected}，实际为 {actual}",
  checkNothingToRefuse: "未测试：它不存在，或在沙箱外同样失败",
  checkLatency: "stat {stat} 毫秒，命令 {command} 毫秒，沙箱内 {confined} 毫秒（{samples} 次的中位数）；启动 {start} 毫秒",
  checkWinBash: "bash {version}；一条内置命令耗时 {ms} 毫秒（{samples} 次的中位数）",
  checkNeedsHarness: "未找到 harness 的软件包，无法测试；请输入 /posix doctor --self-test",
  reportPassed: "没有检查失败（{counts}）。",
  reportFailed: "有问题需要解决（{counts}）。",
  setupThenFailed: "{cause} 随后 `{command}` 也失败了：{detail}",
  setupPlan: "安装程序将会：",
  setupPlanCommand: "在发行版 {distro} 中以 root 身份运行：{command}",
  setupPlanPayload: "从 {source} 获取 win_bash 使用的 bash，校验其 SHA-256，并解压到 {home} 之下",
  setupNothing: "没有需要安装的内容",
  setupQuestion: "是否继续？[y/N]",
  setupUnconfirmed: "未做任何更改。若同意此计划，请加上 --yes 再次运行。",
  setupReading: "正在读取 bash 压缩包：{megabytes} MB",
  setupReadingOf: "正在读取 bash 压缩包：{percent}%，共 {megabytes} MB",
  setupPayloadInstalled: "已解压 win_bash 使用的 bash",
  setupRestart: "已解压 win_bash 使用的 bash；正在运行的 harness 需要重启，或输入 /posix setup",
  usageUnknownFlag: "没有参数 {flag}。",
  usageTakesNoValue: "--{flag} 不接受值。",
  helpUsage: "用法：{program} <命令> [参数]",
  helpCommands: "命令：",
  helpFlags: "参数：",
  helpExitCodes: "退出码：",
  subjectProfile: "Profile {profile}",
  subjectAccount: "{distro}（用户 {user}）",
  subjectSetup: "安装",
  checkDistro: "{system}，WSL {version}，内核 {kernel}",
  checkNode: "{version}，位于 {path}",
  checkLoosening: "{row} 行的 {setting}",
  statusOk: "通过",
  statusWarn: "警告",
  statusFail: "失败",
  statusSkip: "跳过",
  countOk: "{count} 项通过",
  countWarn: "{count} 项警告",
  countFail: "{count} 项失败",
  countSkip: "{count} 项跳过",
  wordUnknown: "未知",
  wordNone: "无",
  usageMissingValue: "--{flag} 缺少值。",
  setupStep: "正在 {distro} 中安装 {packages}（第 {step} 步，共 {steps} 步）",
  setupOverTime: "超过 {ms} 毫秒",
  setupApproval: "WSL 发行版 {distro} 缺少 {packages}。是否现在安装？将在沙箱之外以 root 身份运行：{commands}",
  wordWslAbsent: "未安装 WSL",
  wordDistroList: "发行版列表",
  wordDistro: "发行版 {distro}",
  wordNoMessage: "没有任何消息",
  wordExitCode: "退出码 {code}",
  wordList: "列出",
  wordResolve: "解析",
  wordThePath: "路径",
  typeString: "字符串",
  typeBoolean: "布尔值（true 或 false）",
  typeInteger: "整数",
  typeNumber: "数字",
  typeStringList: "字符串列表",
  typeObjectList: "由映射组成的列表",
  typeMapping: "映射",
  typeEnum: "{values} 之一",
  typeAtLeast: "不小于 {min} 的{kind}",
  typeAtMost: "不大于 {max} 的{kind}",
  typeBetween: "{min} 到 {max} 之间的{kind}",
  grantAllowHelp: "向本工作区开放目录、套接字或被隐藏的机密：allow PATH。加 --everywhere 则向所有工作区开放。加 --read 则允许文件工具读取 Windows 驱动器上的路径。--env NAME 可放行被扣留的环境变量。不带参数时列出已开放的内容。",
  grantRevokeHelp: "重新关闭：revoke PATH，或 revoke --all。",
  grantFolder: "写入 {path}",
  grantSocket: "套接字 {path}",
  grantRead: "用文件工具读取 {path}",
  grantsNone: "尚未向 {workspace} 开放任何内容。",
  grantsOfWorkspace: "已向 {workspace} 开放：",
  grantsOfProfile: "由 profile 向所有工作区开放：",
  grantAdded: "已允许：{grant}。",
  grantFolderIsNew: "该目录尚不存在，下一条命令会创建它。",
  grantLasts: "它对 {workspace} 上的所有会话有效，直到执行 `{command}`。",
  grantRevoked: "已撤销：{grant}。",
  grantWarnWayOut: "警告：这是离开沙箱的通道，因为其服务端会为任何连接者运行程序。",
  grantWarnKeys: "警告：命令现在可以用你的密钥签名和登录。若某个密钥能登录本机，它就是离开沙箱的通道。",
  grantWarnSocket: "警告：命令现在可以向其服务端提出你能提出的任何请求。若它会替你运行程序或写文件（如数据库之于超级用户），它就是离开沙箱的通道。",
  grantWarnSockets: "警告：其中的所有套接字也随之开放，其中可能有离开沙箱的通道。",
  grantWarnRunsLater: "警告：命令放在那里的内容，之后可能会被你自己的终端在沙箱之外运行或采用。",
  grantSecret: "读取机密 {path}",
  grantVariable: "环境变量 {path}",
  grantsEverywhere: "已向此发行版的所有工作区开放：",
  grantLastsEverywhere: "它对 {distro} 的所有工作区有效，直到执行 `{command}`。",
  grantUnchanged: "没有变化：它已通过{source}开放。",
  grantHowToNarrow: "写入仍被允许。若只想允许读取，请先输入 `{command}`。",
  grantStillOpen: "仍通过{source}开放。只移除了它单独的授权：{grant}。",
  grantFromWorkspace: "本工作区的授权（{grant}）",
  grantFromEverywhere: "面向所有工作区的授权（{grant}）",
  grantFromProfile: "profile 的 {key} 中的条目（{path}）",
  grantEndedProcesses: "沙箱已结束，其中的以下进程也已结束：{processes}。",
  grantWarnSecret: "警告：那里的所有命令现在都能读取它并通过网络发送出去，模型也能读取。",
  grantHowToWrite: "若还要允许命令修改它，请输入 `/posix allow --write {path}`。",
  grantStaysHidden: "其中的机密仍被隐藏，例如 {paths}。要显示某一项，请用它自己的路径授权。",
  pickerRoot: "此电脑",
  pickerWslSilent: "WSL（尚无响应）",
  reportPlan: "是否执行此计划？",
  pageRunning: "运行中",
  pageStarting: "正在启动",
  pageStopped: "空闲",
  pageFailed: "连接失败",
  pageHasBash: "win_bash",
  pageNoBash: "没有 win_bash",
  pageBashReady: "此会话在 Windows 上工作，可以使用 win_bash。",
  pageUnconfined: "此会话的命令不受沙箱限制。",
  pageClose: "关闭",
  pageHide: "隐藏",
  pageInstall: "安装",
  pageNotNow: "暂不安装",
  pageWorking: "正在处理…",
  pageProcesses: "进程",
  pageNoProcesses: "没有正在运行的进程。",
  pageLog: "日志",
  pageLogEmpty: "尚无输出。",
  pageStop: "停止",
  pageStopAll: "全部停止",
  pageRefusals: "最近的拒绝",
  pageNoRefusals: "没有被拒绝的操作。",
  pageAllowHere: "在此工作区允许",
  pageAllowEverywhere: "在所有工作区允许",
  pageAllowOpens: "允许后将开放",
  pageAccess: "访问权限",
  pageNoGrants: "除工作区之外没有任何授权。",
  pageRevoke: "撤销",
  pageForWorkspace: "此工作区",
  pageForEverywhere: "所有工作区",
  pageFromProfile: "来自设置",
  pageNetworkOpen: "网络已开放。",
  pageNetworkClosed: "网络已关闭。",
  pageHidden: "隐藏的路径：{count} 个",
  pageLayer: "主目录层",
  pageLayerUnknown: "发行版运行时才会列出。",
  pageNoChanges: "命令在你的主目录中只改动了缓存。",
  pageAdded: "新增",
  pageChanged: "已修改",
  pageDeleted: "已删除",
  pageKeep: "保留",
  pageDrop: "丢弃",
  pageTooling: "钩子和 MCP 服务器",
  pageNoTooling: "未在此项目中发现。",
  pageHook: "钩子",
  pageServer: "MCP 服务器",
  pageTrusted: "已信任",
  pageUntrusted: "未信任",
  pageTrust: "信任",
  pageDistrust: "取消信任",
  pageDoctor: "诊断",
  pageUnchecked: "尚未检查。",
  pageCheck: "检查",
  pageSetUp: "安装所需组件",
  pageSave: "保存",
  pageReset: "恢复默认",
  pageBadNumber: "请输入 {min} 到 {max} 之间的整数。",
  pageOnePerLine: "每行一项。",
  pageComputed: "此值由 profile 中的表达式计算得出，请在那里修改。",
  pageOutsideSandbox: "在沙箱之外",
  pageOutdated: "你自己的文件较新",
  pageMoreChanges: "另有 {count} 项未列出。",
  pageKeepAnyway: "仍然保留",
  homeAsWorkspace: "{folder} 中有你的 shell 启动文件。用项目目录作为工作区更安全。\n智能体可以修改这里的一切：你的其他项目、.bashrc、.gitconfig，以及 PATH 上的程序。\n你自己的终端和你批准的每条命令，都会在沙箱之外运行这些修改。你的机密仍然是隐藏的。\n智能体在这里工作过之后，该发行版所有工作区中经批准的命令都不再获得启动文件提供的工具和设置，如 nvm 的 node。要撤销，请检查这些文件，删除 {marker} 后重启。\n如果只想查看，请先将本会话切换为只读。",
  hiddenByDefault: "它已被隐藏，密钥和凭据默认如此。若任务需要，请让用户输入 `/posix allow {grant}`，不要另寻途径访问",
  hiddenByProfile: "用户已通过 hiddenPaths 将其隐藏。若任务需要，请让用户输入 `/posix allow {grant}`，不要另寻途径访问",
  hiddenCredentials: "其中是 harness 自己的凭据，任何授权都不能显示它。不要另寻途径访问",
  statusRefusedWrite: "写入",
  statusRefusedSocket: "连接套接字",
  statusRefusedHidden: "读取机密",
  statusRefusedMasked: "访问已封闭的目录",
  statusRefusedNetwork: "使用网络",
  statusRefusedPrivilege: "获取 root 权限",
  statusRefusedInterop: "启动 Windows 程序",
  statusGrantFolder: "可写",
  statusGrantSocket: "套接字",
  statusGrantRead: "文件工具可读",
  statusGrantSecret: "已公开的机密",
  statusGrantVariable: "环境变量",
  statusBashOff: "win_bash 已关闭，或无法在本机运行。请查看插件页面中的“Windows 目录的 bash”。",
  statusBashUnwanted: "win_bash 仍在启动，或其 syncWithLiangShen 所等待的预设不存在。",
  statusBashConfined: "win_bash 无法在沙箱中运行，因此只在完全权限下可用。如需受沙箱限制的 bash，请在插件设置中开启“在 WSL 中处理 Windows 目录”，然后新建会话。",
  statusHelp: "显示此工作区中正在运行的进程、被拒绝的操作和已开放的权限。",
  statusStopHelp: "停止此工作区的进程：全部停止，或按给出的 PID 和 :端口 停止。",
  statusStopped: "已停止：{command}",
  statusKept: "已应用到你的主目录：{path}",
  statusDropped: "已丢弃：{path}",
  statusLayer: "大小：{size}。改动：{count} 项，可用 /posix changes 列出。",
  trustHeader: "信任",
  trustQuestion: "是否运行 {folder} 提供的钩子和 MCP 服务器？",
  trustDetail: "它们在沙箱中运行，可以读取你的文件、修改本工作区并使用网络。命令发生变化时会再次询问。可用 `/posix trust` 更改你的回答。",
  trustYes: "信任并运行",
  trustNo: "不运行",
  trustHook: "钩子 {name}，来自 {file}",
  trustServer: "MCP 服务器 {name}，来自 {file}",
  trustStateTrusted: "已信任",
  trustStateRefused: "未信任",
  trustStateUnasked: "等待你的回答",
  trustCommand: "列出项目的钩子和 MCP 服务器。trust yes 运行它们，trust no 停止它们。",
  trustNothing: "本项目没有提供可运行的钩子或 MCP 服务器。",
  trustListed: "本项目提供以下内容。用 /posix trust yes 运行它们，或用 /posix trust no 停止它们。",
  trustGiven: "以下内容现在会在本工作区中运行，直到其命令发生变化。",
  trustWithdrawn: "以下内容不再在本工作区中运行。",
  toolingServerFailed: "本会话的某个 MCP 服务器未在运行。",
  winBashNoRuntimeCopy: "win_bash 正从 {root} 运行，因为无法写入它的副本（{detail}）。更新或移除插件之前，请先关闭 harness。",
  winBashMountFailed: "win_bash 未启用：{detail}",
  liangShenNotDeclared: "syncWithLiangShen：未声明预设 liangshen，因此 win_bash 未启用。",
  liangShenNoRegistry: "syncWithLiangShen：没有预设注册表，因此 win_bash 未启用。",
  checkWinBashModes: "{release}。它仅在 danger-full-access 下运行；要在其他模式下使用 bash，请在 wsl-session 行中设置 routeWindowsFolders: true",
  partStaysOnWindows: "在发行版会话中，{part} 仍由 Windows 提供：{detail}",
  skillUnreadable: "发行版会话的部分技能被略过：{detail}",
  changesUnrecorded: "发行版会话无法获得变更文件卡片：{detail}",
  loginTimedOut: "{shell} 的启动文件未在 {ms} 毫秒内执行完，因此在这些文件改变之前，命令只使用基本环境",
  loginEnded: "{shell} 在读取启动文件时退出了，因此在这些文件改变之前，命令只使用基本环境",
  loginFailed: "无法读取登录环境，因此该命令只使用了基本环境：{detail}",
  startupExposed: "受沙箱限制的会话可以写入发行版 {distro} 中的 {root}，因而可能改变你的登录 shell 所运行的内容。从现在起，启动文件会在沙箱内读取，并且只使用系统自带的 Node。要撤销，请检查这些文件，删除 {marker} 后重启。",
  lendingFailed: "无法把 {plugin} 的工具提供给发行版会话，因此不予提供：{detail}",
  sessionCleanupFailed: "无法清理发行版 {distro} 中的会话：{detail}"
};
var CHINESE_HELP = {
  commands: { doctor: "检查 profile、WSL、各发行版以及 `win_bash` 使用的 bash，并为每项失败给出解决办法。", setup: "列出缺失的组件，征得同意后安装。" },
  flags: {
    "self-test": "另外在临时目录中实际运行命令、写入和搜索，测试沙箱并测量延迟。",
    yes: "同意执行该计划。",
    archive: "从镜像或本地副本获取 bash 压缩包，优先于 `payloadArchive` 键。",
    distro: "只处理该发行版；若已停止则启动它。可重复指定。",
    profile: "要读取的 harness profile。默认取当前所在的 profile，其次是装有本插件的 profile（`web` 优先）。",
    json: "以 JSON 格式输出报告。",
    help: "显示命令和参数。",
    version: "显示插件版本。"
  },
  exitCodes: { ok: "没有检查失败。", failed: "某项检查或安装步骤失败。", usage: "命令行有误。", unconfirmed: "安装未获同意，未做任何更改。" }
};

// runtime-src/base/language.ts
var spoken = new AsyncLocalStorage();
function languageOf(tags) {
  return tags.map((tag) => /^\s*(en|zh)\b/i.exec(tag)?.[1]?.toLowerCase()).find(Boolean);
}
function systemLanguage() {
  return languageOf([new Intl.PluralRules().resolvedOptions().locale]) ?? "en";
}
function inLanguage(language, work) {
  return spoken.run(language, work);
}
function currentLanguage() {
  return spoken.getStore() ?? "en";
}
function word(value) {
  return value instanceof Error ? sayError(value) : say(value.notice, value.params ?? {});
}
function say(id, params) {
  return fillPlaceholders(currentLanguage() === "zh" && CHINESE_NOTICES[id] || NOTICES[id], params, word);
}
function explain({ code, params }) {
  const { message, remedy } = (currentLanguage() === "zh" ? CHINESE_ERRORS : ERRORS)[code];
  return { message: fillPlaceholders(message, params, word), remedy: remedy && fillPlaceholders(remedy, params, word) };
}
function sayError(error) {
  if (!(error instanceof PosixEnvError)) return messageOf(error);
  const { message, remedy = "" } = explain(error);
  return `${message}${message.endsWith("。") ? "" : " "}${remedy}`.trimEnd();
}

export {
  CHINESE_HELP,
  languageOf,
  systemLanguage,
  inLanguage,
  currentLanguage,
  word,
  say,
  explain,
  sayError
};
//# sourceMappingURL=chunk-generated-chinese.js.map
