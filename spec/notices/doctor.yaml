# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: posixCommand
    text: "Check or set up WSL and win_bash"
    zh: "检查或安装 WSL 和 win_bash"
  - id: usageUnknownCommand
    text: "There is no command \"{command}\". The commands are {commands}."
    zh: "没有命令 \"{command}\"。可用的命令：{commands}。"
  - id: usageWrongCommand
    text: "--{flag} belongs to the command {command}."
    zh: "--{flag} 属于 {command} 命令。"
  - id: usageExtraArgument
    text: "\"{argument}\" is not expected. To name a distro, write --distro before it."
    zh: "多余的参数 \"{argument}\"。若要指定发行版，请在它前面加上 --distro。"
  - id: usageEmptyValue
    text: "--{flag} needs a value."
    zh: "--{flag} 需要一个值。"
  - id: usageBadProfile
    text: "\"{profile}\" cannot be the name of a profile."
    zh: "\"{profile}\" 不能作为 profile 的名称。"
  - id: usageOwnProfile
    text: "/posix works on the profile that it runs in, so it takes no --profile."
    zh: "/posix 只作用于它所在的 profile，因此不接受 --profile。"
  - id: layerNotUtf8
    text: "it is saved as UTF-16"
    zh: "该文件以 UTF-16 保存"
  - id: layerNotList
    text: "it must be a YAML list of entries, or []"
    zh: "内容必须是由条目组成的 YAML 列表，或 []"
  - id: checkHarnessUnknown
    text: "no dsh is on PATH, and none has started with the plugin yet"
    zh: "PATH 上没有 dsh，也还没有 harness 带着本插件启动过"
  - id: checkRowDisabled
    text: "row {row} is disabled"
    zh: "{row} 行已禁用"
  - id: checkNoneLeft
    text: "none"
    zh: "无"
  - id: checkStopped
    text: "stopped, so it was left alone; to include it, add --distro {distro}"
    zh: "已停止，因此未检查；若要检查，请加上 --distro {distro}"
  - id: checkContainerEngine
    text: "a container engine's own distro, which the plugin does not use"
    zh: "容器引擎自用的发行版，插件不使用它"
  - id: checkNotNeeded
    text: "absent, and the profile's keys do not need it"
    zh: "未安装，且 profile 的配置不需要它"
  - id: checkNeedsOthers
    text: "not checked until the other failures are mended"
    zh: "解决其他失败项后才会检查"
  - id: checkLoginOff
    text: "the key loginShell is false"
    zh: "loginShell 键为 false"
  - id: checkLogin
    text: "{shell}, read in {ms} ms"
    zh: "{shell}，读取耗时 {ms} 毫秒"
  - id: checkLoginExposed
    text: "{shell}, read in {ms} ms inside the sandbox, because {marker} exists"
    zh: "{shell}，在沙箱内读取（因为存在 {marker}），耗时 {ms} 毫秒"
  - id: checkWsl
    text: "version {version}; distros: {distros}"
    zh: "版本 {version}；发行版：{distros}"
  - id: checkSandboxOff
    text: "the profile turns it off"
    zh: "已被 profile 关闭"
  - id: checkAllowed
    text: "allowed"
    zh: "已允许"
  - id: checkRefused
    text: "refused"
    zh: "已拒绝"
  - id: checkRefusedWith
    text: "refused: {reason}"
    zh: "已拒绝：{reason}"
  - id: checkUnexpected
    text: "expected {expected}, got {actual}"
    zh: "预期为 {expected}，实际为 {actual}"
  - id: checkNothingToRefuse
    text: "not tested, as it is absent or fails without the sandbox too"
    zh: "未测试：它不存在，或在沙箱外同样失败"
  - id: checkLatency
    text: "stat {stat} ms, command {command} ms, in the sandbox {confined} ms (medians of {samples}); start {start} ms"
    zh: "stat {stat} 毫秒，命令 {command} 毫秒，沙箱内 {confined} 毫秒（{samples} 次的中位数）；启动 {start} 毫秒"
  - id: checkWinBash
    text: "bash {version}; a builtin takes {ms} ms (median of {samples})"
    zh: "bash {version}；一条内置命令耗时 {ms} 毫秒（{samples} 次的中位数）"
  - id: checkNeedsHarness
    text: "not tested, since the harness's packages were not found; type /posix doctor --self-test"
    zh: "未找到 harness 的软件包，无法测试；请输入 /posix doctor --self-test"
  - id: reportPassed
    text: "No check failed ({counts})."
    zh: "没有检查失败（{counts}）。"
  - id: reportFailed
    text: "Something needs mending ({counts})."
    zh: "有问题需要解决（{counts}）。"
  - id: setupThenFailed
    text: "{cause} After that, `{command}` failed too: {detail}"
    zh: "{cause} 随后 `{command}` 也失败了：{detail}"
  - id: setupPlan
    text: "Set-up will:"
    zh: "安装程序将会："
  - id: setupPlanCommand
    text: "in distro {distro}, as root, run: {command}"
    zh: "在发行版 {distro} 中以 root 身份运行：{command}"
  - id: setupPlanPayload
    text: "take the bash of win_bash from {source}, check its SHA-256 and unpack it under {home}"
    zh: "从 {source} 获取 win_bash 使用的 bash，校验其 SHA-256，并解压到 {home} 之下"
  - id: setupNothing
    text: "there was nothing to install"
    zh: "没有需要安装的内容"
  - id: setupQuestion
    text: "Go ahead? [y/N]"
    zh: "是否继续？[y/N]"
  - id: setupUnconfirmed
    text: "Nothing was changed. To agree to this plan, run it again with --yes."
    zh: "未做任何更改。若同意此计划，请加上 --yes 再次运行。"
  - id: setupReading
    text: "Reading the bash archive: {megabytes} MB"
    zh: "正在读取 bash 压缩包：{megabytes} MB"
  - id: setupReadingOf
    text: "Reading the bash archive: {percent}% of {megabytes} MB"
    zh: "正在读取 bash 压缩包：{percent}%，共 {megabytes} MB"
  - id: setupPayloadInstalled
    text: "unpacked the bash of win_bash"
    zh: "已解压 win_bash 使用的 bash"
  - id: setupRestart
    text: "unpacked the bash of win_bash; a harness that is running needs a restart, or /posix setup"
    zh: "已解压 win_bash 使用的 bash；正在运行的 harness 需要重启，或输入 /posix setup"
  - id: usageUnknownFlag
    text: "Unknown option '{flag}'."
    zh: "没有参数 {flag}。"
  - id: usageTakesNoValue
    text: "--{flag} takes no value."
    zh: "--{flag} 不接受值。"
  - id: helpUsage
    text: "Usage: {program} <command> [flags]"
    zh: "用法：{program} <命令> [参数]"
  - id: helpCommands
    text: "Commands:"
    zh: "命令："
  - id: helpFlags
    text: "Flags:"
    zh: "参数："
  - id: helpExitCodes
    text: "Exit codes:"
    zh: "退出码："
  - id: subjectProfile
    text: "Profile {profile}"
    zh: "Profile {profile}"
  - id: subjectAccount
    text: "{distro} (user {user})"
    zh: "{distro}（用户 {user}）"
  - id: subjectSetup
    text: "Set-up"
    zh: "安装"
  - id: checkDistro
    text: "{system}, WSL {version}, kernel {kernel}"
    zh: "{system}，WSL {version}，内核 {kernel}"
  - id: checkNode
    text: "{version} at {path}"
    zh: "{version}，位于 {path}"
  - id: checkLoosening
    text: "{setting} in row {row}"
    zh: "{row} 行的 {setting}"
  - id: statusOk
    text: "ok"
    zh: "通过"
  - id: statusWarn
    text: "warn"
    zh: "警告"
  - id: statusFail
    text: "FAIL"
    zh: "失败"
  - id: statusSkip
    text: "skip"
    zh: "跳过"
  - id: countOk
    text: "{count} ok"
    zh: "{count} 项通过"
  - id: countWarn
    text: "{count} warn"
    zh: "{count} 项警告"
  - id: countFail
    text: "{count} fail"
    zh: "{count} 项失败"
  - id: countSkip
    text: "{count} skip"
    zh: "{count} 项跳过"
  - id: wordUnknown
    text: "unknown"
    zh: "未知"
  - id: wordNone
    text: "none"
    zh: "无"
  - id: usageMissingValue
    text: "Option '--{flag}': argument missing."
    zh: "--{flag} 缺少值。"
  - id: setupStep
    text: "Installing {packages} in {distro} (step {step} of {steps})"
    zh: "正在 {distro} 中安装 {packages}（第 {step} 步，共 {steps} 步）"
  - id: setupOverTime
    text: "over {ms} ms"
    zh: "超过 {ms} 毫秒"
  - id: setupApproval
    text: "WSL distro {distro} lacks {packages}. Install now? This runs as root, outside the sandbox: {commands}"
    zh: "WSL 发行版 {distro} 缺少 {packages}。是否现在安装？将在沙箱之外以 root 身份运行：{commands}"
  - id: wordWslAbsent
    text: "WSL is not installed"
    zh: "未安装 WSL"
  - id: wordDistroList
    text: "the list of distros"
    zh: "发行版列表"
  - id: wordDistro
    text: "distro {distro}"
    zh: "发行版 {distro}"
  - id: wordNoMessage
    text: "no message"
    zh: "没有任何消息"
  - id: wordExitCode
    text: "exit code {code}"
    zh: "退出码 {code}"
  - id: wordList
    text: "list"
    zh: "列出"
  - id: wordResolve
    text: "resolve"
    zh: "解析"
  - id: wordThePath
    text: "The path"
    zh: "路径"
  - id: typeString
    text: "a string"
    zh: "字符串"
  - id: typeBoolean
    text: "a boolean, true or false"
    zh: "布尔值（true 或 false）"
  - id: typeInteger
    text: "a whole number"
    zh: "整数"
  - id: typeNumber
    text: "a number"
    zh: "数字"
  - id: typeStringList
    text: "a list of strings"
    zh: "字符串列表"
  - id: typeObjectList
    text: "a list of mappings"
    zh: "由映射组成的列表"
  - id: typeMapping
    text: "a mapping"
    zh: "映射"
  - id: typeEnum
    text: "one of {values}"
    zh: "{values} 之一"
  - id: typeAtLeast
    text: "{kind}, {min} or more"
    zh: "不小于 {min} 的{kind}"
  - id: typeAtMost
    text: "{kind}, {max} or less"
    zh: "不大于 {max} 的{kind}"
  - id: typeBetween
    text: "{kind} from {min} to {max}"
    zh: "{min} 到 {max} 之间的{kind}"
