# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: BACKGROUND_UNAVAILABLE
    message:
      en: "The command was not run, because background jobs are not available: {reason}."
      zh: 命令未执行，因为后台任务不可用：{reason}。
    remedy:
      en: Call again without run_in_background.
      zh: 请去掉 run_in_background 后重新调用。
  - code: SANDBOX_UNSUPPORTED
    message:
      en: win_bash cannot be confined, so it does not run while this session is in {mode} mode.
      zh: win_bash 无法在沙箱中运行，因此会话处于 {mode} 模式时不会执行。
    remedy:
      en: Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access.
      zh: 请改用受沙箱限制的 pwsh 工具，或请用户将会话切换到 danger-full-access。
