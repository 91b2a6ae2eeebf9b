# Generated from spec/ by `pnpm gen`. Do not edit.
#
# The layer that dsh-posix-env adds to a profile. Each row's keys are shown with their defaults, as
# comments: an override replaces a row's whole `config`, so the defaults live in the row's schema.
# To change one, see example.cordis.patch.yml.

# Is off while directory-picker-wsl is on. In a profile without this row, the harness skips this entry.
- id: directory-picker
  disabled: !!js "typeof ctx === 'object' && ((stock) => stock.parent.data.some((row) => row.id === 'directory-picker-wsl' && !stock.disabledOf(row)))(ctx[Symbol.for('cordis.entry')])"

- insert:
    # Denies a distro session any file or shell tool that would run on Windows, as while a row is disabled
    # or reloading.
    - id: wsl-guard
      name: dsh-posix-env/guard

    # Supplies the `DSH_WSL_*` variables to the commands of a distro session.
    - id: wsl-shell-env
      name: dsh-posix-env/shell-env

    # A folder picker that lists the WSL distros beside the Windows folders.
    - id: directory-picker-wsl
      name: dsh-posix-env/picker
      disabled: !!js process.platform !== 'win32'
      # config:
      #   # The distro to list first, and the one that a typed Linux path is in. Empty means WSL's default.
      #   preferredDistro: ""
      #   # Also lists the Windows home folder.
      #   includeHostHome: true
      #   # The most entries that one listing shows. At least 1.
      #   maxEntries: 1000
      #   # How long the list of distros is reused, in milliseconds. At least 0.
      #   distroCacheMs: 5000

    # Opens the terminal of a distro folder inside that distro. Every other process starts as it would
    # without this row.
    - id: subprocess-wsl
      name: dsh-posix-env/terminal
      disabled: !!js process.platform !== 'win32'
      # config:
      #   # The distro to use where no path names one. Empty means WSL's default.
      #   distro: ""
      #   # The terminal's shell. Empty means the user's own.
      #   shell: ""
      #   # Starts the shell as a login shell.
      #   loginShell: true
      #   # The `wsl.exe` to run.
      #   wslPath: wsl.exe
      #   # The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.
      #   hostCwd: ""
      #   # The names of Windows variables to pass into the distro.
      #   forwardEnv: []

    # Gives sessions on Windows folders the `win_bash` tool, a persistent bash.
    - id: win-bash
      name: dsh-posix-env/win-bash
      disabled: !!js process.platform !== 'win32'
      # config:
      #   # How long a command may run, in milliseconds. A call may ask for less. From 1000 to 3600000.
      #   timeoutMs: 300000
      #   # The bytes kept of standard output. Past that, the tail is kept and the whole stream goes to a spill
      #   # file. From 1024 to 1048576.
      #   maxStdoutBytes: 131072
      #   # The bytes kept of standard error, under the same rule. From 1024 to 524288.
      #   maxStderrBytes: 32768
      #   # Offers the `run_in_background` parameter, where the harness has a job registry.
      #   enableRunInBackground: true
      #   # Replaces the tool description that the model reads. Empty keeps the built-in one.
      #   description: ""
      #   # Registers the tool only if a preset `liangshen` is declared.
      #   syncWithLiangShen: false
      #   # Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.
      #   replacePwsh: true
      #   # A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned
      #   # SHA-256.
      #   payloadArchive: ""

    # Adds the slash command `/posix`, which runs `doctor` and `setup`. It is no tool, so the model cannot
    # call it. When a call needs a package that the distro lacks, this row asks the user's approval to
    # install it.
    - id: posix-command
      name: dsh-posix-env/command
      disabled: !!js process.platform !== 'win32'

    # Sandboxed sessions inside WSL distros, and bash for Windows folders, with a panel that shows and
    # steers them.
    - id: posix-page
      name: dsh-posix-env
      disabled: !!js process.platform !== 'win32'

    # The providers of distro sessions. Their services stay inside this group, so Windows sessions keep
    # the stock ones.
    - id: wsl
      name: cordis:group
      group: true
      isolate:
        fs: true
        shell: true
        subprocess: true
        sandbox: true
        settings: true
        wslGuests: true
      config:
        # Owns the connections to the distros: one `wsl.exe` for each distro and user, started on first use.
        - id: wsl-guest
          name: dsh-posix-env/connections

        # Runs the commands of a distro session inside the distro.
        - id: wsl-shell
          name: dsh-posix-env/shell
          # config:
          #   # The distro to use where no path names one. Empty means WSL's default.
          #   distro: ""
          #   # The interpreter of the model's commands. Empty means the distro's bash.
          #   shell: ""
          #   # Gives commands the environment of the user's own terminal. When false, no startup file is read.
          #   loginShell: true
          #   # How long the startup files may take, in milliseconds. After that, commands go on with a plain
          #   # environment. From 100 to 600000.
          #   loginTimeoutMs: 10000
          #   # Confines commands with bubblewrap, as the session's mode says. When false, every command runs
          #   # unconfined.
          #   sandbox: true
          #   # The Linux folder to start from when a call names none. Empty means the user's home.
          #   cwd: ""
          #   # How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a
          #   # value saved on the harness's Shell page holds. From 1 to 2147483647.
          #   timeoutMs: 120000
          #   # The longest timeout that a call may ask for, in milliseconds. From 1 to 2147483647.
          #   maxTimeoutMs: 600000
          #   # The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a
          #   # spill file. Unless it is set here, a value saved on the harness's Shell page holds. From 1 to
          #   # 67108864.
          #   maxOutputBytes: 64000
          #   # Lets confined commands start Windows programs, which the sandbox cannot confine.
          #   allowInterop: false
          #   # Lets confined commands make mount namespaces, as bubblewrap does, even where that lets them rename a
          #   # hidden or protected file.
          #   allowNestedSandboxes: false
          #   # More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user's
          #   # home.
          #   writableRoots: []
          #   # Unix sockets that confined commands may connect to. One whose server runs commands, as Docker's
          #   # does, is a way out of the sandbox.
          #   allowSockets: []
          #   # More files and folders that confined commands, the file tools and search can neither read nor write.
          #   # They add to the secrets that are hidden by default.
          #   hiddenPaths: []
          #   # Hidden secrets that every workspace may read. The harness's own credentials stay hidden.
          #   revealPaths: []
          #   # Variables of your startup files that commands get, although their names look like those of secrets.
          #   allowEnv: []
          #   # When false, confined commands reach no network, and none of the distro's servers on localhost.
          #   network: true
          #   # The `wsl.exe` to run.
          #   wslPath: wsl.exe
          #   # How long `wsl.exe` may stay silent, at its start or later, before it counts as hung, in
          #   # milliseconds. From 100 to 600000.
          #   wslTimeoutMs: 30000
          #   # How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can
          #   # then stop the distro. From 100 to 2147483647.
          #   idleTimeoutMs: 300000
          #   # The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.
          #   hostCwd: ""
          #   # The names of Windows variables to pass into the distro.
          #   forwardEnv: []

        # Does the file tools' work inside the distro.
        - id: wsl-fs
          name: dsh-posix-env/fs
          # config:
          #   # The distro to use where no path names one. Empty means WSL's default.
          #   distro: ""
          #   # Makes the file tools refuse other distros and Windows drives. The session's workspace is exempt, and
          #   # so is reading spill files, skills and attachments.
          #   restrictToDistro: true
          #   # Confines writes with bubblewrap, as the session's mode says. When false, every write is unconfined.
          #   sandbox: true
          #   # Resolves symbolic links in a path, so that all names of a file count as one file.
          #   resolveSymlinks: true
          #   # The Linux folder to start from when a call names none. Empty means the user's home.
          #   cwd: ""
          #   # The largest old content that a write returns for its diff, in bytes. From 1 to 134217728.
          #   diffBasisMaxBytes: 10485760

        # Runs the programs that tools start, such as ripgrep, inside the distro.
        - id: wsl-subprocess
          name: dsh-posix-env/subprocess

        # Confines the programs that tools start in the distro with bubblewrap.
        - id: wsl-sandbox
          name: dsh-posix-env/sandbox

        # Gives each session whose folder is in a distro the file and shell tools that work there.
        - id: wsl-session
          name: dsh-posix-env/session
          # config:
          #   # The Windows paths under which each distro appears as a folder.
          #   shareRoots: [\\wsl.localhost, \\wsl$]
          #   # Folders whose sessions work in a given distro, or as a given user.
          #   #   folder: The folder, as Windows spells it. Its subfolders count too.
          #   #   distro: The distro that its sessions work in.
          #   #   user (optional): The Linux user. Omit it for the distro's default user.
          #   workspaces: []
          #   # Sends every session on a Windows drive to the default distro, where it has confined bash in every
          #   # mode. An entry of `workspaces` comes first.
          #   routeWindowsFolders: false
          #   # Whether the hooks and stdio MCP servers run that a distro session's folder supplies in .claude,
          #   # .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and
          #   # `false` never reads them. They always run confined. One of [ask, true, false].
          #   projectTooling: ask
          #   # Ids of hooks, mcp-client and lsp-stdio rows, or names of MCP servers, that run in the distro for
          #   # distro sessions. A disabled row serves those sessions alone.
          #   inDistro: []
