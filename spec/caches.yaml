# yaml-language-server: $schema=./schema/caches.schema.json

# Every hidden folder of the home gets the layer, so a tool needs no entry here. This file holds the exceptions.
# A placeholder is a variable of the login environment, one of `settings`, or `{pnpmStore}`:
# the store that pnpm, outside the sandbox, would choose for the workspace.

defaults:
  XDG_CACHE_HOME: [~/.cache]
  XDG_CONFIG_HOME: [~/.config]
  XDG_DATA_HOME: [~/.local/share]
  XDG_STATE_HOME: [~/.local/state]
  PNPM_HOME: ["{XDG_DATA_HOME}/pnpm"]

home:
  # Whoever changes one of these means it to last. Startup files and the folders on PATH are read-only too.
  readOnly:
    - ~/.ssh
    - ~/.gnupg
    - ~/.git
    - ~/.dsh
    - ~/.agents
    - "{XDG_CONFIG_HOME}/bash"
    - "{XDG_CONFIG_HOME}/zsh"
    - "{XDG_CONFIG_HOME}/nushell"
    - "{XDG_CONFIG_HOME}/direnv"
    - "{XDG_DATA_HOME}/direnv"
    - "{XDG_DATA_HOME}/systemd"
    - "{XDG_STATE_HOME}/mise/trusted-configs"
  reserved:
    - ~/.local/bin
    - "{XDG_CONFIG_HOME}/git"
    - "{XDG_CONFIG_HOME}/fish"
    - "{XDG_CONFIG_HOME}/systemd"
    - "{XDG_CONFIG_HOME}/autostart"
    - "{XDG_CONFIG_HOME}/environment.d"
  shared: [~/.local, "{XDG_CONFIG_HOME}", "{XDG_DATA_HOME}", "{XDG_STATE_HOME}", "{XDG_CACHE_HOME}"]
  cacheVariables: 'cache(_?(dir|folder))?$'
  cacheNames: '^(caches?|\.[\w-]*cache[\w-]*)$'
  scratchNames: '^[._]?(logs?|te?mp|locks?)$'
  bookkeeping: [.lock, .gitignore, CACHEDIR.TAG]
  fileNames: '(rc|config|conf|profile|history|hst|aliases|env|login|logout|lock|pass|token|credentials|ignore)$|^\..+\.(?!d$)\w+$'

settings:
  - { name: npmCache, files: ["{NPM_CONFIG_USERCONFIG}", "{npm_config_userconfig}", ~/.npmrc], pattern: '^\s*cache\s*=(.+)' }
  - name: pnpmStoreDir
    files: [~/.npmrc, "{XDG_CONFIG_HOME}/pnpm/rc"]
    pattern: '^\s*store-dir\s*=(.+)'
  - { name: pnpmYamlStoreDir, files: ["{XDG_CONFIG_HOME}/pnpm/config.yaml"], pattern: '^storeDir\s*:(.+)' }
  - { name: yarnCache, files: [~/.yarnrc], pattern: '^"?cache-folder"?\s(.+)' }
  - { name: yarnGlobalFolder, files: [~/.yarnrc.yml], pattern: '^globalFolder\s*:(.+)' }
  - { name: pipCache, files: ["{XDG_CONFIG_HOME}/pip/pip.conf", ~/.pip/pip.conf], pattern: '^cache[-_]dir\s*[=:](.+)' }
  - { name: uvCache, files: ["{XDG_CONFIG_HOME}/uv/uv.toml"], pattern: '^\s*cache-dir\s*=(.+)' }
  - { name: goPath, files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: '^GOPATH=(.+)' }
  - { name: goModCache, files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: '^GOMODCACHE=(.+)' }
  - { name: goCache, files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: '^GOCACHE=(.+)' }
  - { name: mavenRepository, files: [~/.m2/settings.xml], pattern: '<localRepository>([^<]+)<' }

# An entry says that a folder is a cache, finds one that lies elsewhere, or has one made before its tool's first run.
tools:
  - id: any
    folders:
      - { at: ["{XDG_CACHE_HOME}"], cache: true }
      - at: ["{XDG_CONFIG_HOME}"]
      - at: [~/.local]
      - at: ["{XDG_DATA_HOME}"]
      - at: ["{XDG_STATE_HOME}"]

  - id: npm
    programs: [npm, npx, corepack]
    marks: [package.json]
    folders:
      - { at: ["{npm_config_cache}", "{NPM_CONFIG_CACHE}", "{npmCache}", ~/.npm], cache: true }
      - { at: ["{COREPACK_HOME}"], cache: true }

  - id: pnpm
    programs: [pnpm]
    marks: [pnpm-lock.yaml, pnpm-workspace.yaml]
    folders:
      - { at: ["{PNPM_HOME}"], cache: [store, .tools, package-manager-store] }
      - { at: ["{npm_config_store_dir}", "{pnpmStoreDir}", "{pnpmStore}"], cache: true }
      - { at: ["{pnpm_config_store_dir}", "{PNPM_CONFIG_STORE_DIR}", "{pnpmYamlStoreDir}", "{pnpmStore}"], cache: true }
      - { at: ["{XDG_STATE_HOME}/pnpm"], cache: true }
      # pnpm chooses its store by trying a hard link, which no sandbox's mounts allow, and refuses a project of another store.
      - at: ["{XDG_CONFIG_HOME}/pnpm"]
        fallbacks: { rc: "store-dir={pnpmStore}", config.yaml: "storeDir: {pnpmStore}" }

  - id: yarn
    programs: [yarn]
    marks: [.yarnrc.yml]
    # A Plug'n'Play project would point into the layer, which the user's terminal does not see.
    variables: { YARN_ENABLE_GLOBAL_CACHE: "false" }
    folders:
      - { at: ["{yarnCache}"], cache: true }
      - { at: ["{YARN_GLOBAL_FOLDER}", "{yarnGlobalFolder}", ~/.yarn/berry], cache: true }

  - id: mise
    folders:
      # It notes there each config that it reads, which nobody would want to keep.
      - { at: ["{MISE_STATE_DIR}", "{XDG_STATE_HOME}/mise"], cache: true }

  - id: python
    programs: [pip, pip3, uv]
    # Hard links do not cross the layer, and uv would warn of it at each install.
    variables: { UV_LINK_MODE: copy }
    folders:
      - { at: ["{pipCache}"], cache: true }
      - { at: ["{uvCache}"], cache: true }
      - at: ["{UV_PYTHON_INSTALL_DIR}"]

  - id: cargo
    programs: [cargo]
    folders:
      - { at: ["{CARGO_HOME}", ~/.cargo], cache: [registry, git] }

  - id: go
    programs: [go]
    folders:
      - { at: ["{GOPATH}/pkg", "{goPath}/pkg", ~/go/pkg], cache: true }
      - { at: ["{GOMODCACHE}", "{goModCache}"], cache: true }
      - { at: ["{GOCACHE}", "{goCache}"], cache: true }
      - { at: ["{XDG_CONFIG_HOME}/go/telemetry"], cache: true }

  # A client that found the user's own daemon would hand it the build, which would then run unconfined.
  - id: maven
    programs: [mvn, mvnd]
    marks: [mvnw]
    folders:
      - { at: [~/.m2], cache: [wrapper], fresh: [mvnd] }
      - { at: ["{MAVEN_USER_HOME}"], cache: [wrapper] }
      - { at: ["{mavenRepository}", ~/.m2/repository], cache: true, published: maven-metadata-local.xml }

  - id: gradle
    programs: [gradle]
    marks: [gradlew]
    folders:
      - at: ["{GRADLE_USER_HOME}", ~/.gradle]
        cache: [wrapper, native, jdks, notifications, workers, .tmp, kotlin-profile, build-scan-data]
        fresh: [daemon]
      # For publishToMavenLocal.
      - at: [~/.m2]
