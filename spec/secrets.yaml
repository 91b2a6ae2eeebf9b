# yaml-language-server: $schema=./schema/secrets.schema.json

# The harness's own credentials, with the drafts of its atomic writes. No grant reveals them: they
# hold the key that signs the page's cookie, with which a command could grant itself anything.
credentials:
  - $DSH_HOME/.credentials.yaml*
  - $DSH_HOME/.env
  - ~/.dsh/.credentials.yaml*
  - ~/.dsh/.env

# Paths are relative to a home, and hold in both the Linux home and the Windows profile. `*` stands for any part of one name.
secrets:
  - id: ssh
    hidden: [.ssh]
    public: ['*.pub', '*/*.pub', 'known_hosts*', 'authorized_keys*', '*allowed_signers*', config, config.d, conf.d, '*.conf', '*.config']
    failures: ['permission denied \(publickey', 'no private key found for public key']
  - id: gpg
    hidden: [.gnupg]
    public: [pubring.kbx, pubring.gpg, public-keys.d, 'trustedkeys.*', trustdb.gpg, tofu.db, trustlist.txt, '*.conf']
    # When its trust database is due for a check, gpg would stop at the read-only folder, and verify nothing.
    appended: { gpg.conf: no-auto-check-trustdb }
    failures: ['gpg: .*no secret key']
  - id: keys
    hidden:
      - '*.pem'
      - '*.ppk'
      - '*.p12'
      - '*.pfx'
      - '*.key'
      - '*.kdbx'
      - '*.jks'
      - id_dsa
      - id_rsa
      - id_ecdsa
      - id_ed25519
      - .config/age
      - .config/sops/age
      - .minisign
      - .sigstore/keys
      - .step/secrets
      - .config/solana/id.json
      - .ethereum/keystore
      - .foundry/keystores
      - .electrum/wallets
      - .bitcoin/wallet*
      - .local/share/mkcert/rootCA-key.pem
    public: ['*.pub']
  - id: passwords
    hidden:
      - .password-store
      - .local/share/gopass
      - .local/share/keyrings
      - .local/share/python_keyring
      - .local/share/kwalletd
      - .config/op
      - .op
      - .config/Bitwarden*
      - .vault-token
      - .doppler
      - .secrets
      - .tsh
      - .msmtprc
      - .mbsyncrc
      - .fetchmailrc
    mixed: [.env, '.env.*', .Renviron, .pam_environment, '.config/environment.d/*.conf', .config/fish/fish_variables]
  - id: mise
    mixed: [.config/mise/config.toml, '.config/mise/conf.d/*.toml']
  - id: history
    hidden: ['.*_history', .zhistory, .histfile, .local/share/fish/fish_history, .local/share/atuin]
  - id: git
    hidden: ['.git-credentials*', .config/git/credentials, _netrc, .authinfo, .gcm]
    mixed: ['.gitconfig*', '.config/git/config*', .hgrc]
    failures: ["could not read (username|password) for '", 'authentication failed for']
  - id: gh
    emptied: [.config/gh/hosts.yml]
    failures: ['gh auth login', 'no oauth token']
  - id: forges
    hidden: [.config/glab-cli, .config/hub, .config/tea, .subversion/auth]
    failures: ['glab auth login']
  - id: aws
    hidden: [.aws, .s3cfg, .boto, .passwd-s3fs]
    public: [config]
    mixed: [.aws/config]
    failures: ['unable to locate credentials', 'could not load credentials from any providers', 'no valid credential sources']
  - id: gcloud
    hidden: [.config/gcloud, .gsutil, .config/configstore/firebase-tools.json]
    failures: ['default credentials were not found', 'could not (find|load the) default credentials', 'gcloud auth login']
  - id: azure
    hidden: [.azure, .azd, .IdentityService]
    failures: ['run .az login']
  - id: clouds
    hidden:
      - .oci
      - .aliyun
      - .alibabacloud
      - .ossutilconfig
      - .tccli
      - .tencentcloud
      - .cos.yaml
      - .hcloud
      - .obsutilconfig
      - .volcengine
      - .qshell
      - .config/yandex-cloud
      - .bluemix
      - .mc/config.json
      - .config/doctl
      - .config/hcloud
      - .config/scw
      - .config/linode-cli
      - .config/openstack
      - .config/rclone
      - .config/netlify/config.json
      - .config/.wrangler/config
      - .wrangler/config
      - .cloudflared
      - .fly/config.yml
      - .railway/config.json
      - .supabase/access-token
      - .local/share/com.vercel.cli/auth.json
      - .config/stripe
      - .config/ngrok
      - .ngrok2
      - .modal.toml
      - .circleci/cli.yml
      - .jfrog/jfrog-cli.conf*
      - .databrickscfg
      - .pulumi/credentials.json
    mixed: [.terraformrc, .sentryclirc, .ansible/galaxy_token]
    emptied: [.terraform.d/credentials.tfrc.json]
  - id: docker
    hidden: [.docker/machine, .docker/contexts/tls, .docker/trust/private, '.docker/*key.pem', .dockercfg]
    mixed: [.docker/config.json, .config/containers/auth.json, .config/helm/registry/config.json]
  - id: kubernetes
    hidden: [.kube, .minikube/profiles, '.minikube/*.key', .minikube/certs, '.minikube/machines/*/id_rsa', .config/argocd, .talos]
  - id: databases
    hidden:
      - .pgpass
      - .postgresql/postgresql.key
      - .mylogin.cnf
      - .mongodb
      - .dbshell
      - .rediscli_auth
      - .snowsql/config
      - .snowflake
      - .influxdbv2/configs
      - .sqlcmd/sqlconfig
      - .cassandra/credentials
      - .dbt/profiles.yml
      - .duckdb/stored_secrets
      - .local/share/DBeaverData
    mixed: [.my.cnf, .pg_service.conf, .odbc.ini]
    failures: ['fe_sendauth: no password supplied']
  # Each package manager stands alone, so that its words for a refused login name its own file.
  - id: npm
    mixed: ['.npmrc*', '.npmrcs/*', .config/pnpm/rc, .config/pnpm/auth.ini, .yarnrc, .bunfig.toml, .config/.bunfig.toml]
    failures: ['\b(ENEEDAUTH|E401|ERR_PNPM_FETCH_401)\b', '^error: GET \S+ - 401']
  - id: yarn
    mixed: [.yarnrc.yml]
    failures: ['\bYN00(33|41)\b']
  - id: pip
    mixed: [.config/pip/pip.conf, .pip/pip.conf]
    failures: ['^User for \S+:']
  - id: uv
    hidden: [.local/share/uv/credentials/credentials.toml]
    mixed: [.config/uv/uv.toml]
    failures: ['lack of valid authentication credentials']
  - id: poetry
    emptied: [.config/pypoetry/auth.toml]
    failures: ['authorization error accessing']
  - id: conda
    hidden: [.conda/tokens]
    mixed: [.condarc]
    failures: ['^(CondaHTTPError|UnavailableInvalidChannel): HTTP 401']
  - id: pixi
    emptied: [.rattler/credentials.json]
    failures: ['status client error \(401']
  - id: cargo
    hidden: ['.cargo/credentials*']
    mixed: [.cargo/config.toml]
    failures: ['(no token found|token rejected) for `']
  - id: maven
    mixed: [.m2/settings.xml]
    failures: ['could not transfer .*\b401\b']
  - id: gradle
    mixed: [.gradle/gradle.properties]
    failures: ['received status code 401 from server']
  - id: nuget
    mixed: [.nuget/NuGet/NuGet.Config, .config/NuGet/NuGet.Config]
    failures: ['does not indicate success: 401']
  - id: bundler
    mixed: [.bundle/config]
    failures: ['^authentication is required for \S+\.$']
  - id: helm
    mixed: [.config/helm/repositories.yaml]
    failures: ['failed to fetch \S+ : 401']
  - id: packages
    hidden:
      - .pypirc
      - .gem/credentials
      - .local/share/gem/credentials
      - .m2/settings-security.xml
      - .sbt/.credentials
      - .ivy2/.credentials
      - .hex/hex.config
      - .config/dart/pub-credentials.json
      - .config/dart/pub-tokens.json
    mixed: [.config/pdm/config.toml, .gemrc, .config/go/env]
    emptied: [.config/composer/auth.json, .composer/auth.json]
  # After the tools that fall back on it, so that their own files are named first.
  - id: netrc
    emptied: ['.netrc*']
    failures: ["could not read username for '", '^User for \S+:', 'lack of valid authentication credentials', '^curl: .*returned error: 401']
  - id: huggingface
    emptied: [.cache/huggingface/token, .cache/huggingface/stored_tokens]
    failures: [GatedRepoError, LocalTokenNotFoundError, '(hf auth|huggingface-cli) login']
  - id: models
    hidden: [.huggingface/token, .kaggle, .config/kaggle, .ollama/id_ed25519]
  - id: agents
    hidden:
      - .claude/.credentials.json
      - .claude/backups
      - .claude.json*
      - .codex/auth.json
      - .codex/.credentials.json
      - .gemini/oauth_creds.json
      - .gemini/.env
      - .gemini/mcp-oauth-tokens*
      - .qwen/oauth_creds.json
      - .qwen/.env
      - .copilot
      - .config/github-copilot
      - .config/cursor/auth.json
      - .cursor/mcp.json
      - .local/share/opencode/auth.json
      - .local/share/amp/secrets.json
      - .config/goose/secrets.yaml
      - .cline/data/secrets.json
      - .continue/.env
      - .codeium/config.json
      - .codeium/windsurf/mcp_config.json
      - .claude-code-router/config.json
      - .iflow/oauth_creds.json
      - .kimi/credentials
      - .mcp-auth
      - .config/io.datasette.llm/keys.json
      - .config/Code/User/globalStorage
      - .config/Cursor/User/globalStorage
    mixed:
      - .claude/settings.json
      - .codex/config.toml
      - .gemini/settings.json
      - .qwen/settings.json
      - .iflow/settings.json
      - .config/opencode/opencode.json*
      - .aider.conf.yml
      - .continue/config.*
  - id: browsers
    hidden:
      - .mozilla
      - .config/mozilla
      - .thunderbird
      - .librewolf
      - .zen
      - .config/google-chrome*/Default
      - .config/google-chrome*/Profile *
      - .config/chromium/Default
      - .config/chromium/Profile *
      - .config/microsoft-edge*
      - .config/BraveSoftware
      - .config/vivaldi
      - .config/opera
      - snap/firefox/common/.mozilla
      - snap/chromium/common/chromium
      - .var/app/org.mozilla.firefox
      - .var/app/com.google.Chrome
      - .var/app/org.chromium.Chromium
      - .var/app/com.brave.Browser
  # Where Windows programs keep their logins, and Windows the keys that decrypt them.
  - id: windows
    hidden: [AppData]
    public: [Local/Temp, Local/Programs, Local/Microsoft/WindowsApps, Roaming/npm]

# The variables by which tools are told of another place. Each stands for this path of the list, if a startup file assigns it.
movedBy:
  XDG_CONFIG_HOME: .config
  XDG_DATA_HOME: .local/share
  XDG_CACHE_HOME: .cache
  GNUPGHOME: .gnupg
  SOPS_AGE_KEY_FILE: .config/sops/age
  PASSWORD_STORE_DIR: .password-store
  HISTFILE: .histfile
  NETRC: .netrc*
  GIT_CONFIG_GLOBAL: .gitconfig*
  GH_CONFIG_DIR: .config/gh
  GLAB_CONFIG_DIR: .config/glab-cli
  AWS_SHARED_CREDENTIALS_FILE: .aws
  CLOUDSDK_CONFIG: .config/gcloud
  GOOGLE_APPLICATION_CREDENTIALS: .config/gcloud
  AZURE_CONFIG_DIR: .azure
  RCLONE_CONFIG: .config/rclone
  TF_CLI_CONFIG_FILE: .terraformrc
  DOCKER_CONFIG: .docker
  KUBECONFIG: .kube
  PGPASSFILE: .pgpass
  NPM_CONFIG_USERCONFIG: .npmrc*
  PIP_CONFIG_FILE: .pip/pip.conf
  CARGO_HOME: .cargo
  GRADLE_USER_HOME: .gradle
  COMPOSER_HOME: .composer
  HF_HOME: .cache/huggingface
  CLAUDE_CONFIG_DIR: .claude
  CODEX_HOME: .codex

# How the name of a setting ends whose value a copy of a mixed file leaves out. Regular expressions, in any letter case.
secretSettings:
  - token
  - pass(?:word|wd|phrase)?
  - pwd
  - secret
  - auth(?:ident|orization)?
  - credentials?
  - extraheader
  - (?<!signing)key
  # Bundler keeps a login under the host's name.
  - BUNDLE_(?!(?:BUILD|GEM|LOCAL|MIRROR)__)\w+__\w+
