# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: LSP_NO_SERVER
    reportAs: LSP_UNAVAILABLE
    message:
      en: "No language server in distro {distro} handles \"{path}\"."
      zh: "发行版 {distro} 中没有处理 \"{path}\" 的语言服务器。"
    remedy:
      en: "Use grep and read. The user can add a server for this extension to an lsp-stdio row."
      zh: "请使用 grep 和 read。用户可以在 lsp-stdio 行中为该扩展名添加服务器。"
  - code: LSP_SERVER_MISSING
    reportAs: LSP_UNAVAILABLE
    message:
      en: "Language server {server} was not started: distro {distro} has no program {program} on the login shell's PATH."
      zh: "语言服务器 {server} 未启动：发行版 {distro} 的登录 shell 的 PATH 中没有程序 {program}。"
    remedy:
      en: "Install it in the distro, and call lsp again."
      zh: "请在发行版中安装它，然后再次调用 lsp。"
  - code: PROJECT_FILE_INVALID
    message:
      en: "{path} in distro {distro} was not loaded: {detail}"
      zh: "发行版 {distro} 中的 {path} 未加载：{detail}"
    remedy:
      en: "Mend the file, which must be a JSON object in UTF-8, and start a new session."
      zh: "请修正该文件（必须是 UTF-8 编码的 JSON 对象），然后开始新会话。"
  - code: PROJECT_NEEDS_SANDBOX
    message:
      en: "The project's hooks and MCP servers were not run: they run only confined, and the sandbox is off."
      zh: "项目的钩子和 MCP 服务器未运行：它们只能在沙箱中运行，而沙箱已关闭。"
    remedy:
      en: "Set sandbox to true in row wsl-shell, or projectTooling to false in row wsl-session."
      zh: "请将 wsl-shell 行的 sandbox 设为 true，或将 wsl-session 行的 projectTooling 设为 false。"
  - code: PROJECT_NOT_TRUSTED
    message:
      en: "The hooks and MCP servers of {folder} were not run: they are not trusted, and this session cannot ask. They are {names}."
      zh: "{folder} 的钩子和 MCP 服务器未运行：它们未被信任，而本会话无法询问。它们是 {names}。"
    remedy:
      en: "Open the folder in the web page and trust them there, or set projectTooling to true in row wsl-session."
      zh: "请在网页中打开该目录并信任它们，或将 wsl-session 行的 projectTooling 设为 true。"
  - code: TRUST_UNREADABLE
    message:
      en: "The project's hooks and MCP servers were not run: your answers in {file} cannot be read ({detail})."
      zh: "项目的钩子和 MCP 服务器未运行：无法读取 {file} 中你的回答（{detail}）。"
    remedy:
      en: "Update the plugin if a later release wrote that file. Otherwise delete it, and answer again."
      zh: "如果该文件由更新的版本写入，请更新插件；否则请删除它并重新回答。"
  - code: TRUST_LIST_CHANGED
    message:
      en: "Nothing was trusted: the project's hooks or MCP servers have changed since they were shown."
      zh: "未信任任何内容：项目的钩子或 MCP 服务器在显示之后已发生变化。"
    remedy:
      en: "Read the new list, and trust it if you agree."
      zh: "请阅读新的列表，同意后再信任。"
  - code: TRUST_USAGE
    message:
      en: "/posix trust does not take \"{words}\"."
      zh: "/posix trust 不接受 \"{words}\"。"
    remedy:
      en: "Use /posix trust to list, /posix trust yes to run, or /posix trust no to stop."
      zh: "请用 /posix trust 列出，用 /posix trust yes 运行，或用 /posix trust no 停止。"
  - code: TRUST_NO_DISTRO
    message:
      en: "This session does not work in a WSL distro, so the plugin runs none of its project's hooks and MCP servers."
      zh: "本会话不在 WSL 发行版中工作，因此插件不会运行其项目的钩子和 MCP 服务器。"
    remedy:
      en: "Use this command in a session on a distro's folder. If this is one, run `{doctor}`."
      zh: "请在发行版目录的会话中使用此命令。如果本会话就是，请运行 `{doctor}`。"
  - code: HOOK_FAILED
    message:
      en: "The hooks of {path} had a fault: {detail}"
      zh: "{path} 中的钩子出错：{detail}"
    remedy:
      en: "If the file is at fault, mend it and run /posix trust."
      zh: "如果是该文件的问题，请修正后运行 /posix trust。"
  - code: HOOK_OUTSIDE_ITS_DISTRO
    message:
      en: "The hooks of {path} were not run: that file is in distro {distro}, where an agent can edit it, and this session works elsewhere."
      zh: "{path} 中的钩子未运行：该文件位于发行版 {distro} 中，智能体可以修改它，而当前会话不在该发行版内。"
    remedy:
      en: "Keep the hooks of other sessions in a file on Windows, with a row of its own."
      zh: "请将其他会话的钩子放在 Windows 上的文件中，并为其单独配置一行。"
  - code: HOOK_DISTRO_UNAVAILABLE
    message:
      en: "The hooks of {path} were not run: they belong in distro {distro}, and the rows of group wsl are reloading or disabled."
      zh: "{path} 中的钩子未运行：它们应在发行版 {distro} 中运行，而 wsl 组的行正在重新加载或已被禁用。"
    remedy:
      en: "Run `{doctor}`."
      zh: "请运行 `{doctor}`。"
  - code: HOOK_BRIDGE_MISSING
    message:
      en: "The hooks of {path} were not loaded: the harness's plugin {plugin} could not be imported ({detail})."
      zh: "{path} 中的钩子未加载：无法导入 harness 的插件 {plugin}（{detail}）。"
    remedy:
      en: "Add that plugin to the profile, or set projectTooling to false in row wsl-session."
      zh: "请将该插件添加到 profile 中，或将 wsl-session 行的 projectTooling 设为 false。"
  - code: MCP_SERVER_INVALID
    message:
      en: "MCP server {server} was not started in the distro: {detail}."
      zh: "MCP 服务器 {server} 未在发行版中启动：{detail}。"
    remedy:
      en: "Change its entry, and start a new session."
      zh: "请修改其配置，然后开始新会话。"
  - code: MCP_SERVER_NOT_STARTED
    message:
      en: "MCP server {server} did not start in distro {distro}: {detail}"
      zh: "MCP 服务器 {server} 未能在发行版 {distro} 中启动：{detail}"
    remedy:
      en: "Try its command with the bash tool, which has the same environment and sandbox. A new session starts it again."
      zh: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。新会话会重新启动它。"
  - code: MCP_SERVER_SLOW
    message:
      en: "MCP server {server} in distro {distro} has not answered within {ms} ms."
      zh: "发行版 {distro} 中的 MCP 服务器 {server} 在 {ms} 毫秒内没有响应。"
    remedy:
      en: "Its tools come when it does. If they do not, try its command with the bash tool."
      zh: "它响应后其工具就会出现。如果一直没有出现，请用 bash 工具试运行其命令。"
  - code: MCP_VARIABLE_MISSING
    message:
      en: "the login environment has no variable {variable}."
      zh: "登录环境中没有变量 {variable}。"
    remedy:
      en: "Export it in a startup file. If its name suggests a secret, also run `/posix allow {variable}`."
      zh: "请在启动文件中导出它。如果其名称像是机密，还需运行 `/posix allow {variable}`。"
  - code: MCP_SERVER_ENDED
    message:
      en: "MCP server {server} ended in distro {distro}: {detail}"
      zh: "MCP 服务器 {server} 在发行版 {distro} 中已退出：{detail}"
    remedy:
      en: "Try its command with the bash tool, which has the same environment and sandbox."
      zh: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。"
  - code: MCP_TOOL_REFUSED
    message:
      en: "Tool {tool} of an MCP server in the distro is not offered: {detail}."
      zh: "未提供发行版内 MCP 服务器的工具 {tool}：{detail}。"
    remedy:
      en: "Rename the server, or mend the tool."
      zh: "请重命名该服务器，或修正该工具。"
  - code: MCP_SERVER_DOWN
    message:
      en: "Tool {tool} was not run: its MCP server belongs in distro {distro}, and does not offer it there."
      zh: "工具 {tool} 未执行：其 MCP 服务器应在发行版 {distro} 中运行，但在那里未提供该工具。"
    remedy:
      en: "Try again. If it fails again, `/posix trust` says why the server did not start."
      zh: "请重试。若再次失败，`/posix trust` 会说明服务器未能启动的原因。"
  - code: ROW_NOT_MOVABLE
    message:
      en: "{name} was not moved into the distro: {detail}."
      zh: "{name} 未移入发行版：{detail}。"
    remedy:
      en: "In inDistro of row wsl-session, name the id of a hooks, mcp-client or lsp-stdio row, or an MCP server."
      zh: "请在 wsl-session 行的 inDistro 中填写 hooks、mcp-client 或 lsp-stdio 行的 id，或 MCP 服务器的名称。"
  - code: WSL_TERMINAL_UNSUPPORTED
    message:
      en: "The terminal did not start in the distro: {detail}"
      zh: "终端未能在发行版中启动：{detail}"
    remedy:
      en: "It needs bash, stty and util-linux's script. Install what is missing, or use the bash tool."
      zh: "它需要 bash、stty 和 util-linux 的 script。请安装缺少的程序，或改用 bash 工具。"
  - code: AGENT_TERMINAL_UNRESPONSIVE
    message:
      en: "The terminal has ended, or has taken no input for {ms} ms."
      zh: "终端已结束，或已有 {ms} 毫秒未接收输入。"
    remedy:
      en: "Close it, and open another."
      zh: "请关闭它，再打开一个新终端。"
  - code: AGENT_TERMINAL_SIGNAL_REFUSED
    message:
      en: "{signal} was not sent: {detail}."
      zh: "未发送 {signal}：{detail}。"
    remedy:
      en: "To end the shell, close the terminal."
      zh: "若要结束 shell，请关闭终端。"
