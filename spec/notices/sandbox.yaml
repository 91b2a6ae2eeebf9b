# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: stillRunning
    text: "[still running: {processes}. Later output goes to {path}. Stop a process with kill; what is left ends with the session]"
  - id: stillRunningRedirected
    text: "[still running: {processes}. Output goes where the command redirected it. Stop a process with kill; what is left ends with the session]"
  - id: stillRunningInShell
    text: "[still running: {processes}. Output that is not redirected goes to this shell's later results. Stop a process with kill; what is left ends with the session]"
  - id: sandboxRestarted
    text: "[the sandbox had to start again, because a setting or a mount changed that cannot be changed in a running one. These processes were ended: {processes}]"
  - id: sandboxNarrowed
    text: "[the user narrowed the sandbox, so the processes of the wider one were ended: {processes}]"
  - id: refusalDenied
    text: "[sandbox: denied {refusal}]"
  - id: refusalNoted
    text: "[sandbox note: the command exited 0, but the sandbox seems to have refused {refusal}]"
  - id: refusedWrite
    text: "a write to {path}. {remedy}"
  - id: sandboxNote
    text: "[sandbox: {note}]"
  - id: noteUnplacedWrite
    text: "the output names no path that the sandbox keeps read-only. If the error is a real one, the write went outside the workspace and $TMPDIR; the user can open a folder with `/posix allow FOLDER`"
  - id: noteSystemWrite
    text: "{path} is read-only here, and the user could not write there without the sandbox either; use the workspace or $TMPDIR"
  - id: noteReadOnlySession
    text: "this session is read-only. If the command must write, ask for workspace-write"
  - id: refusedSocket
    text: "the socket {path}, which is closed. The user can open it with `/posix allow {path}`"
  - id: refusedMasked
    text: "{path}, which lies in a folder that the sandbox masks. Ask for full access for this one call"
  - id: refusedRealTmp
    text: "{path}, which is in the distro's own /tmp; the sandbox has another. The file can be copied to $TMPDIR by a call with full access"
  - id: refusedService
    text: "the service manager and its bus, which could run anything outside. Ask for full access for this one call"
  - id: refusedNetwork
    text: "the network, which the key network has switched off. Work offline, or ask for full access for this one call"
  - id: refusedPrivilege
    text: "root's powers. Ask the user to run it, or for full access for this one call"
  - id: refusedInterop
    text: "a Windows program. Use a Linux one, or ask for full access for this one call"
  - id: remedyReadOnly
    text: "This session is read-only; ask for workspace-write"
  - id: remedyReadOnlyOutside
    text: "This session is read-only, and the path is outside the workspace. Ask for workspace-write if it is in $TMPDIR or a hidden folder of the home, and else for full access for this one call"
  - id: remedyProtected
    text: "It decides what runs outside the sandbox, so only a call with full access can change it"
  - id: remedyHoldsWorkspace
    text: "This session works in that folder, so only a call with full access can move or delete it"
  - id: remedyNotTheUsers
    text: "The user could not write there without the sandbox either; use the workspace or $TMPDIR"
  - id: remedyOneCall
    text: "Use the workspace or $TMPDIR, or ask for full access for this one call"
  - id: remedyAllowFolder
    text: "The user can open its folder to this workspace with `/posix allow {folder}`"
  - id: remedyAllowDrive
    text: "Ask the user to type `/posix allow {grant}`"
  - id: remedyOwnDistro
    text: "Use a path in this distro"
  - id: rulesWritable
    text: "Commands run in a sandbox that lasts: a server started with & keeps running, and later calls can see and kill it. You may write the workspace, its git repository, /tmp ($TMPDIR) and, privately to this workspace, the hidden folders of ~, where tools keep caches and state."
  - id: rulesReadOnly
    text: "Commands run in a sandbox in which nothing is writable."
  - id: rulesFolders
    text: "Also writable: {folders}."
  - id: rulesSockets
    text: "Open sockets: {sockets}."
  - id: rulesNoNetwork
    text: "The network is off."
  - id: rulesAsking
    text: "Private keys, stored credentials and secret variables are hidden. Other sockets (ssh-agent, Docker), sudo and Windows programs are closed. A refusal names its remedy. For a lasting need, ask the user to type `/posix allow PATH`, which opens one folder, socket or secret; you cannot run it yourself. For a single call, ask for wider sandbox permissions."
