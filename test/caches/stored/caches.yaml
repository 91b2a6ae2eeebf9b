# A placeholder is a variable of the login environment, one of `settings`, or `{pnpmStore}`:
# the store that pnpm, outside the sandbox, would choose for the workspace.

defaults:
  XDG_CACHE_HOME: [~/.cache]
  XDG_CONFIG_HOME: [~/.config]
  XDG_STATE_HOME: [~/.local/state]
  PNPM_HOME: ["{XDG_DATA_HOME}/pnpm", ~/.local/share/pnpm]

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

# A folder that lies in an earlier one needs no layer of its own. It is listed for when it has been moved, or is a symlink.
tools:
  - id: any
    folders:
      - { at: ["{XDG_CACHE_HOME}"], keep: [huggingface/token, huggingface/stored_tokens] }
      # Some programs ignore the variable.
      - { at: [~/.cache], keep: [huggingface/token, huggingface/stored_tokens], ifPresent: true }

  - id: npm
    programs: [npm, npx, corepack, node-gyp]
    marks: [package.json]
    folders:
      - at: ["{npm_config_cache}", "{NPM_CONFIG_CACHE}", "{npmCache}", ~/.npm]
      - at: ["{COREPACK_HOME}", "{XDG_CACHE_HOME}/node/corepack"]
      - at: ["{npm_config_devdir}", "{XDG_CACHE_HOME}/node-gyp"]
      - { at: [~/.node-gyp], ifPresent: true }

  - id: pnpm
    programs: [pnpm, pnpx]
    marks: [pnpm-lock.yaml, pnpm-workspace.yaml]
    folders:
      - { at: ["{PNPM_HOME}"], only: [store/, .tools/, package-manager-store/] }
      - at: ["{npm_config_store_dir}", "{pnpmStoreDir}", "{pnpmStore}"]
      - at: ["{pnpm_config_store_dir}", "{PNPM_CONFIG_STORE_DIR}", "{pnpmYamlStoreDir}", "{pnpmStore}"]
      - at: ["{XDG_CACHE_HOME}/pnpm"]
      - at: ["{XDG_STATE_HOME}/pnpm"]
      # pnpm chooses its store by trying a hard link, which no sandbox's mounts allow, and refuses a project of another store.
      - at: ["{XDG_CONFIG_HOME}/pnpm"]
        only: []
        fallbacks: { rc: "store-dir={pnpmStore}", config.yaml: "storeDir: {pnpmStore}" }

  - id: yarn
    programs: [yarn, yarnpkg]
    marks: [yarn.lock, .yarnrc.yml]
    # A Plug'n'Play project would point into the layer, which the user's terminal does not see.
    variables: { YARN_ENABLE_GLOBAL_CACHE: "false" }
    folders:
      - at: ["{YARN_CACHE_FOLDER}", "{yarnCache}", "{XDG_CACHE_HOME}/yarn"]
      - { at: ["{YARN_GLOBAL_FOLDER}", "{yarnGlobalFolder}", "{XDG_DATA_HOME}/yarn/berry", ~/.yarn/berry], only: [cache/, metadata/, index/, store/] }

  - id: pip
    programs: [pip, pip3]
    folders:
      - at: ["{PIP_CACHE_DIR}", "{pipCache}", "{XDG_CACHE_HOME}/pip"]

  - id: uv
    programs: [uv, uvx]
    marks: [uv.lock]
    # Hard links do not cross the layer, and uv would warn of it at each install.
    variables: { UV_LINK_MODE: copy }
    folders:
      - at: ["{UV_CACHE_DIR}", "{uvCache}", "{XDG_CACHE_HOME}/uv"]
      - { at: ["{XDG_DATA_HOME}/uv", ~/.local/share/uv], only: [python/, tools/] }
      - at: ["{UV_PYTHON_INSTALL_DIR}"]

  - id: cargo
    programs: [cargo]
    marks: [Cargo.toml]
    folders:
      - { at: ["{CARGO_HOME}", ~/.cargo], only: [registry/, git/, .package-cache, .package-cache-mutate] }

  - id: go
    programs: [go]
    marks: [go.mod, go.work]
    folders:
      - at: ["{GOPATH}/pkg", "{goPath}/pkg", ~/go/pkg]
      - at: ["{GOMODCACHE}", "{goModCache}"]
      - at: ["{GOCACHE}", "{goCache}", "{XDG_CACHE_HOME}/go-build"]

  # A client that found the user's own daemon would hand it the build, which would then run unconfined.
  - id: maven
    programs: [mvn, mvnw, mvnd]
    marks: [pom.xml, mvnw]
    folders:
      - { at: [~/.m2], only: [repository/, wrapper/], fresh: [mvnd/] }
      - { at: ["{MAVEN_USER_HOME}"], only: [wrapper/] }
      - at: ["{mavenRepository}"]

  - id: gradle
    programs: [gradle, gradlew]
    marks: [gradlew, build.gradle, build.gradle.kts, settings.gradle, settings.gradle.kts]
    folders:
      - at: ["{GRADLE_USER_HOME}", ~/.gradle]
        only: [caches/, wrapper/, native/, jdks/, notifications/, workers/, .tmp/, android/, kotlin-profile/, build-scan-data/, nodejs/, yarn/]
        fresh: [daemon/]
