# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: winBashJobStarted
    text: started background job {jobId}
  - id: winBashCarriageReturns
    text: >-
      [Every carriage return in this command was ignored, as for a script with CRLF line ends. To produce one, use printf '\r'.]
  - id: winBashJobsDisabled
    text: enableRunInBackground is false
  - id: winBashNoJobRegistry
    text: the harness has no job registry
  - id: winBashEmptyCommand
    text: command is empty
  - id: winBashBadTimeout
    text: timeoutMs is {timeoutMs}, not a positive number
  - id: winBashNoSession
    text: the call belongs to no session
  - id: winBashNoRuntimeCopy
    text: >-
      win_bash runs from {root}, because its copy could not be written ({detail}). Close the harness before you update or
      remove the plugin.
    zh: "win_bash 正从 {root} 运行，因为无法写入它的副本（{detail}）。更新或移除插件之前，请先关闭 harness。"
  - id: winBashMountFailed
    text: "win_bash is off: {detail}"
    zh: "win_bash 未启用：{detail}"
  - id: liangShenDeclared
    text: "syncWithLiangShen: preset liangshen is declared, so win_bash is on."
  - id: liangShenNotDeclared
    text: "syncWithLiangShen: preset liangshen is not declared, so win_bash is off."
    zh: "syncWithLiangShen：未声明预设 liangshen，因此 win_bash 未启用。"
  - id: liangShenNoRegistry
    text: "syncWithLiangShen: there is no preset registry, so win_bash is off."
    zh: "syncWithLiangShen：没有预设注册表，因此 win_bash 未启用。"
  - id: winBashArgumentConverted
    text: "[{program} was given {word} as {converted}. To pass it as typed, put MSYS2_ARG_CONV_EXCL='*' before the program.]"
  - id: winBashVariableConverted
    text: "[{program} was given {variable} as {converted}. To pass it as typed, put MSYS2_ENV_CONV_EXCL={name} before the program.]"
  - id: winBashSwitchConverted
    text: "[{program} was given {word} as a Windows path. To pass it as typed, write {doubled}.]"
  - id: winBashBatchArguments
    text: "[{program} is a batch file, so cmd.exe interprets ^ & | < > and percent signs in its arguments.]"
  - id: winBashTimeZone
    text: "[{program} was not given TZ={zone}, which MSYS2 keeps from Windows programs. Write cmd /c 'set TZ=...&& program'.]"
  - id: winBashUnwatched
    text: >-
      [After a DEBUG or RETURN trap, and until this call ends, MSYS2 may turn any argument or variable that looks like a path
      into a Windows path.]
  - id: checkWinBashModes
    text: "{release}. It runs in danger-full-access only; for bash in the other modes, set routeWindowsFolders: true in row wsl-session"
    zh: "{release}。它仅在 danger-full-access 下运行；要在其他模式下使用 bash，请在 wsl-session 行中设置 routeWindowsFolders: true"
