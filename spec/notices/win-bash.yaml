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
  - id: winBashMountFailed
    text: "win_bash is off: {detail}"
  - id: liangShenDeclared
    text: "syncWithLiangShen: preset liangshen is declared, so win_bash is on."
  - id: liangShenNotDeclared
    text: "syncWithLiangShen: preset liangshen is not declared, so win_bash is off."
  - id: liangShenNoRegistry
    text: "syncWithLiangShen: there is no preset registry, so win_bash is off."
