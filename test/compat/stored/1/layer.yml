- id: wsl-shell
  config:
    distro: ""
    shell: ""
    loginShell: true
    loginTimeoutMs: 10000
    sandbox: true
    cwd: ""
    timeoutMs: 120000
    maxTimeoutMs: 600000
    maxOutputBytes: 64000
    allowInterop: false
    writableRoots: []
    wslPath: wsl.exe
    wslTimeoutMs: 30000
    idleTimeoutMs: 300000
    hostCwd: ""
    forwardEnv: []
- id: wsl-fs
  config:
    distro: ""
    restrictToDistro: true
    sandbox: true
    resolveSymlinks: true
    cwd: ""
    diffBasisMaxBytes: 10485760
- id: wsl-session
  config:
    shareRoots: [\\wsl.localhost, \\wsl$]
    workspaces: []
- id: directory-picker-wsl
  config:
    preferredDistro: ""
    includeHostHome: true
    maxEntries: 1000
    distroCacheMs: 5000
- id: subprocess-wsl
  config:
    distro: ""
    shell: ""
    loginShell: true
    wslPath: wsl.exe
    hostCwd: ""
    forwardEnv: []
- id: win-bash
  config:
    timeoutMs: 300000
    maxStdoutBytes: 131072
    maxStderrBytes: 32768
    enableRunInBackground: true
    description: ""
    syncWithLiangShen: false
    replacePwsh: true
    payloadArchive: ""
