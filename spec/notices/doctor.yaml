# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: posixCommand
    text: "Check or set up WSL and win_bash"
  - id: usageUnknownCommand
    text: "There is no command \"{command}\". The commands are {commands}."
  - id: usageWrongCommand
    text: "--{flag} belongs to the command {command}."
  - id: usageExtraArgument
    text: "\"{argument}\" is not expected. To name a distro, write --distro before it."
  - id: usageEmptyValue
    text: "--{flag} needs a value."
  - id: usageBadProfile
    text: "\"{profile}\" cannot be the name of a profile."
  - id: usageOwnProfile
    text: "/posix works on the profile that it runs in, so it takes no --profile."
  - id: layerNotUtf8
    text: "it is saved as UTF-16"
  - id: layerNotList
    text: "it must be a YAML list of entries, or []"
  - id: checkHarnessUnknown
    text: "its version is not known until it has started once"
  - id: checkRowDisabled
    text: "row {row} is disabled"
  - id: checkNoneLeft
    text: "none"
  - id: checkStopped
    text: "stopped, so it was left alone; to include it, add --distro {distro}"
  - id: checkContainerEngine
    text: "a container engine's own distro, which the plugin does not use"
  - id: checkNotNeeded
    text: "absent, and the profile's keys do not need it"
  - id: checkNeedsOthers
    text: "not checked until the failures above are mended"
  - id: checkLoginOff
    text: "the key loginShell is false"
  - id: checkLogin
    text: "{shell}, read in {ms} ms"
  - id: checkLoginExposed
    text: "{shell}, read in {ms} ms inside the sandbox, because {marker} exists"
  - id: checkWsl
    text: "version {version}; distros: {distros}"
  - id: checkSandboxOff
    text: "the profile turns it off"
  - id: checkAllowed
    text: "allowed"
  - id: checkRefused
    text: "refused"
  - id: checkRefusedWith
    text: "refused: {reason}"
  - id: checkUnexpected
    text: "expected {expected}, got {actual}"
  - id: checkNothingToRefuse
    text: "not tested, as it is absent or fails without the sandbox too"
  - id: checkLatency
    text: "stat {stat} ms, command {command} ms, in the sandbox {confined} ms (medians of {samples}); start {start} ms"
  - id: checkWinBash
    text: "bash {version}; a builtin takes {ms} ms (median of {samples})"
  - id: checkNeedsHarness
    text: "not tested outside the harness's installation; type /posix doctor --self-test"
  - id: reportPassed
    text: "No check failed ({counts})."
  - id: reportFailed
    text: "Something needs mending ({counts})."
  - id: setupPlan
    text: "Set-up will:"
  - id: setupPlanCommand
    text: "in distro {distro}, as root, run: {command}"
  - id: setupPlanPayload
    text: "take the bash of win_bash from {source}, check its SHA-256 and unpack it under {home}"
  - id: setupNothing
    text: "there was nothing to install"
  - id: setupQuestion
    text: "Go ahead? [y/N]"
  - id: setupUnconfirmed
    text: "Nothing was changed. To agree to this plan, run it again with --yes."
  - id: setupReading
    text: "Reading the bash archive: {megabytes} MB"
  - id: setupReadingOf
    text: "Reading the bash archive: {percent}% of {megabytes} MB"
  - id: setupPayloadInstalled
    text: "unpacked the bash of win_bash"
  - id: setupRestart
    text: "unpacked the bash of win_bash; a harness that is running needs a restart, or /posix setup"
