# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: CLI_USAGE
    message:
      en: "{problem}"
      zh: "{problem}"
    remedy:
      en: "Add --help for the commands and flags."
      zh: "加上 --help 可查看命令和参数。"
  - code: HARNESS_UNSUPPORTED
    message:
      en: "The harness is {version}, and the plugin needs {range}."
      zh: "harness 的版本是 {version}，而插件需要 {range}。"
    remedy:
      en: "Install a version of the harness in that range, or upgrade the plugin."
      zh: "请安装该范围内的 harness 版本，或升级插件。"
  - code: PROFILE_LAYER_MISSING
    message:
      en: "The plugin is not a layer of profile {profile}."
      zh: "插件不是 profile {profile} 的一层。"
    remedy:
      en: "Run `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz` in the folder of the plugin's tarball, then `{setup}`, and restart the harness."
      zh: "请在插件 tarball 所在的目录中运行 `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz`，再运行 `{setup}`，然后重启 harness。"
  - code: PROFILE_ROWS_DISABLED
    message:
      en: "These rows are disabled, so sessions in a distro lack tools: {rows}."
      zh: "以下行已被禁用，因此发行版中的会话会缺少工具：{rows}。"
    remedy:
      en: "Remove `disabled` from their overrides in {path}."
      zh: "请在 {path} 中删除这些行覆盖项里的 `disabled`。"
  - code: PROFILE_UNREADABLE
    message:
      en: "Cannot read {path}: {detail}."
      zh: "无法读取 {path}：{detail}。"
    remedy:
      en: "Correct the file, and save it as UTF-8. The harness does not start until then."
      zh: "请修正该文件并以 UTF-8 保存，否则 harness 无法启动。"
  - code: PROFILE_KEY_INVALID
    message:
      en: "Key {key} of row {row} in {path} must be {expected}."
      zh: "{path} 中 {row} 行的 {key} 键必须是 {expected}。"
    remedy:
      en: "Correct it. The harness does not start until then."
      zh: "请修正该键，否则 harness 无法启动。"
  - code: PROFILE_EXPRESSION_FAILED
    message:
      en: "The !!js expression for {key} of row {row} in {path} cannot be worked out here ({detail}), so the default is assumed."
      zh: "无法在此求出 {path} 中 {row} 行 {key} 的 !!js 表达式（{detail}），因此按默认值处理。"
    remedy:
      en: "Write a plain value, or an expression that uses only `process`."
      zh: "请写普通的值，或只使用 `process` 的表达式。"
  - code: OLDER_PLUGIN_PRESENT
    message:
      en: "{plugin} is still in profile {profile}, and its rows clash with this plugin's."
      zh: "{plugin} 仍在 profile {profile} 中，其行与本插件的行冲突。"
    remedy:
      en: "Run `dsh plugin --profile {profile} remove {plugin}`."
      zh: "请运行 `dsh plugin --profile {profile} remove {plugin}`。"
  - code: OLDER_PLUGIN_OVERRIDE
    message:
      en: "The override of row {row} in {path} names {name}, so the harness skips it."
      zh: "{path} 中 {row} 行的覆盖项引用了 {name}，因此 harness 会跳过它。"
    remedy:
      en: "Delete its `name` line. Its id and keys can stay."
      zh: "请删除其中的 `name` 一行，id 和各键可以保留。"
  - code: OLDER_PLUGIN_ROW
    message:
      en: "Row {row} in {path} belongs to an older plugin."
      zh: "{path} 中的 {row} 行属于旧插件。"
    remedy:
      en: "Delete that entry."
      zh: "请删除该条目。"
  - code: WSL_DISTROS_MISSING
    message:
      en: "WSL has no usable distro."
      zh: "WSL 中没有可用的发行版。"
    remedy:
      en: "Run `wsl --install -d Ubuntu`, then `{setup}`. To use win_bash alone, disable row wsl."
      zh: "请运行 `wsl --install -d Ubuntu`，再运行 `{setup}`。若只使用 win_bash，请禁用 wsl 行。"
  - code: WSL_VERSION_1
    message:
      en: "Distro {distro} runs on WSL 1, where the sandbox cannot work."
      zh: "发行版 {distro} 运行在 WSL 1 上，沙箱无法工作。"
    remedy:
      en: "Convert it with `wsl --set-version {distro} 2`."
      zh: "请用 `wsl --set-version {distro} 2` 转换。"
  - code: LOGIN_UNUSABLE
    message:
      en: "Commands do not get the login environment: {detail}."
      zh: "命令无法获得登录环境：{detail}。"
    remedy:
      en: "Mend the startup file that waits or exits, raise the key loginTimeoutMs of row wsl-shell, or set its loginShell to false."
      zh: "请修正会等待或退出的启动文件、调大 wsl-shell 行的 loginTimeoutMs，或将其 loginShell 设为 false。"
  - code: SANDBOX_LOOSENED
    message:
      en: "The profile loosens the sandbox: {keys}."
      zh: "profile 放宽了沙箱：{keys}。"
    remedy:
      en: "If that is not meant, remove those keys from the profile's layer."
      zh: "若非有意如此，请从 profile 的配置层中删除这些键。"
  - code: CHECK_TIMEOUT
    message:
      en: "The check did not finish within {ms} ms."
      zh: "该检查未能在 {ms} 毫秒内完成。"
    remedy:
      en: "Run `wsl --shutdown`, then `{doctor}` again."
      zh: "请运行 `wsl --shutdown`，然后再次运行 `{doctor}`。"
  - code: CHECK_FAILED
    message:
      en: "The check went wrong: {detail}"
      zh: "该检查出错：{detail}"
    remedy:
      en: "Report it with the output of `{doctor} --self-test`."
      zh: "请附上 `{doctor} --self-test` 的输出提交报告。"
  - code: SELF_TEST_NOWHERE
    message:
      en: "No distro was tested, because none is running."
      zh: "没有正在运行的发行版，因此未进行测试。"
    remedy:
      en: "Run `{doctor} --self-test --distro {distro}`."
      zh: "请运行 `{doctor} --self-test --distro {distro}`。"
  - code: SELF_TEST_SHARE_UNREADABLE
    message:
      en: "Windows cannot read {path}: {detail}."
      zh: "Windows 无法读取 {path}：{detail}。"
    remedy:
      en: "Run `wsl --shutdown` and try again, or correct the key shareRoots of row wsl-session."
      zh: "请运行 `wsl --shutdown` 后重试，或修正 wsl-session 行的 shareRoots。"
  - code: SELF_TEST_ALLOWED
    message:
      en: "This was allowed, as the profile sets {keys}."
      zh: "由于 profile 设置了 {keys}，该操作被允许。"
    remedy:
      en: "To have it refused, remove that from the profile's layer."
      zh: "若要拒绝该操作，请从 profile 的配置层中删除该设置。"
  - code: SELF_TEST_SANDBOX_OPEN
    message:
      en: "The sandbox allowed this, and should not have."
      zh: "沙箱允许了本应拒绝的操作。"
    remedy:
      en: "Do not rely on the sandbox in this distro, and report it with the output of `{doctor} --self-test`."
      zh: "请勿依赖此发行版中的沙箱，并附上 `{doctor} --self-test` 的输出提交报告。"
  - code: SETUP_BY_MODEL
    message:
      en: "Set-up installs packages as root, so it does not run from a model's shell."
      zh: "安装过程会以 root 身份安装软件包，因此不会在模型的 shell 中运行。"
    remedy:
      en: "Ask the user to type `{setup}`, or to run this command in their own terminal."
      zh: "请让用户输入 `{setup}`，或在其自己的终端中运行这条命令。"
  - code: SETUP_MANAGER_MISSING
    message:
      en: "Distro {distro} has none of {managers}."
      zh: "发行版 {distro} 中没有 {managers} 中的任何一个。"
    remedy:
      en: "Install {packages} by the distro's own means, then run `{setup} --distro {distro}`."
      zh: "请用该发行版自己的方式安装 {packages}，然后运行 `{setup} --distro {distro}`。"
  - code: SETUP_INSTALL_FAILED
    message:
      en: "`{command}` failed in distro {distro} ({status}): {detail}"
      zh: "`{command}` 在发行版 {distro} 中失败（{status}）：{detail}"
    remedy:
      en: "Mend the distro's network or package sources in `wsl -d {distro} -u root`, then run `{setup} --distro {distro}` again."
      zh: "请在 `wsl -d {distro} -u root` 中修复发行版的网络或软件源，然后再次运行 `{setup} --distro {distro}`。"
  - code: SETUP_NODE_TOO_OLD
    message:
      en: "The nodejs package of distro {distro} is installed, but gives no Node.js 12.22 or later."
      zh: "发行版 {distro} 的 nodejs 软件包已安装，但未提供 Node.js 12.22 或更高版本。"
    remedy:
      en: "Upgrade the distro, or install a newer Node.js with a version manager such as nvm. Then run `{setup} --distro {distro}`."
      zh: "请升级该发行版，或用 nvm 等版本管理器安装较新的 Node.js，然后运行 `{setup} --distro {distro}`。"
  - code: SETUP_BUSY
    message:
      en: "Another set-up is running."
      zh: "另一个安装过程正在运行。"
    remedy:
      en: "Wait for it to end."
      zh: "请等待其结束。"
  - code: DOCTOR_INSIDE_WSL
    message:
      en: "This runs inside a distro, so it cannot see the harness on Windows."
      zh: "当前在发行版内运行，因此看不到 Windows 上的 harness。"
    remedy:
      en: "Run it in PowerShell or the Command Prompt."
      zh: "请在 PowerShell 或命令提示符中运行。"
  - code: PROFILE_KEY_UNKNOWN
    message:
      en: "Key {key} of row {row} in {path} is unknown, so it is ignored."
      zh: "{path} 中的 {row} 行没有 {key} 键，因此它会被忽略。"
    remedy:
      en: "Correct or remove it. The nearest key: {nearest}."
      zh: "请修正或删除它。最接近的键：{nearest}。"
  - code: PROFILE_KEY_MISPLACED
    message:
      en: "Key {key} of row {row} in {path} stands beside `id`, so it is ignored."
      zh: "{path} 中 {row} 行的 {key} 键与 `id` 同级，因此会被忽略。"
    remedy:
      en: "Put it under `config`."
      zh: "请把它放到 `config` 之下。"
  - code: PROFILE_KEYS_LOST
    message:
      en: "Row {row} has lost these keys of its entry in {earlier}: {keys}. A later entry, in {path}, replaces its whole config."
      zh: "{row} 行丢失了它在 {earlier} 中的条目的这些键：{keys}。{path} 中靠后的条目替换了它的整个 config。"
    remedy:
      en: "Keep one entry for the row, with all its keys."
      zh: "请只为该行保留一个条目，并写上它的全部键。"
  - code: PROFILE_ROW_UNKNOWN
    message:
      en: "The override in {path} names row {row}, which the plugin does not have."
      zh: "{path} 中的覆盖项指向 {row} 行，而插件没有这一行。"
    remedy:
      en: "If {nearest} is meant, correct the id."
      zh: "如果指的是 {nearest}，请修正该 id。"
  - code: PROFILE_ROWS_DROPPED
    message:
      en: "The override of row wsl in {path} replaces its rows, and leaves out {rows}."
      zh: "{path} 中对 wsl 行的覆盖替换了它包含的行，且遗漏了 {rows}。"
    remedy:
      en: "Remove its `config`, and override each row by its own id."
      zh: "请删除它的 `config`，改为按各行自己的 id 分别覆盖。"
  - code: PROFILE_SWAP_BROKEN
    message:
      en: "Row {row} takes the place of row {stock}, but both are disabled."
      zh: "{row} 行用于取代 {stock} 行，但两者都被禁用了。"
    remedy:
      en: "In the profile layer, remove `disabled` from row {stock}. It then runs whenever row {row} is off."
      zh: "请在 profile 的配置层中删除 {stock} 行的 `disabled`。此后只要 {row} 行关闭，它就会运行。"
