// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  parsePath
} from "./chunk-wsl-spellings.js";
import {
  PosixEnvError,
  messageOf
} from "./chunk-base-errors.js";

// runtime-src/wsl/grants.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var VERSION = 2;
var READABLE_VERSIONS = [1, VERSION];
var KINDS = ["folder", "socket", "read", "secret", "variable"];
var EVERY_WORKSPACE = "*";
var VARIABLE_NAME = /^[A-Za-z_]\w*$/;
function sameGrant(left, right) {
  return left.kind === right.kind && left.path === right.path;
}
function isGrant(value) {
  if (!KINDS.includes(value?.kind) || typeof value?.path !== "string") return false;
  return value.kind === "variable" ? VARIABLE_NAME.test(value.path) : value.path.startsWith("/");
}
var GrantFile = class {
  file;
  owner;
  cached;
  constructor(dshHome, distro, workspace) {
    this.owner = { distro: distro.toLowerCase(), workspace };
    const name = createHash("sha256").update(JSON.stringify(this.owner)).digest("hex").slice(0, 24);
    this.file = join(dshHome, "posix-env", "grants", `${name}.json`);
  }
  /** Reads the file again when it has changed, so that a revocation in another harness holds here too. */
  list() {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    if (stats === void 0) return [];
    const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
    if (this.cached?.stamp !== stamp) this.cached = { stamp, grants: this.read() };
    return this.cached.grants;
  }
  add(grant) {
    this.save([...this.list().filter((other) => !sameGrant(other, grant)), grant]);
  }
  remove(grants) {
    this.save(this.list().filter((other) => !grants.some((grant) => sameGrant(other, grant))));
  }
  read() {
    try {
      const { version, grants } = JSON.parse(new TextDecoder().decode(readFileSync(this.file)));
      if (!READABLE_VERSIONS.includes(version)) throw new Error(`its version is ${version}, and this release reads up to ${VERSION}`);
      if (!Array.isArray(grants) || !grants.every(isGrant)) throw new Error('"grants" is not a list of kinds and Linux paths');
      return grants;
    } catch (error) {
      throw new PosixEnvError("GRANTS_UNREADABLE", { file: this.file, detail: messageOf(error) });
    }
  }
  save(grants) {
    if (grants.length === 0) return rmSync(this.file, { force: true });
    const draft = `${this.file}.${randomUUID()}.tmp`;
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...this.owner, grants }, void 0, 2)}
`);
    renameSync(draft, this.file);
  }
};
var UserGrants = class {
  workspace;
  everywhere;
  constructor(dshHome, distro, workspace) {
    this.workspace = new GrantFile(dshHome, distro, workspace);
    this.everywhere = new GrantFile(dshHome, distro, EVERY_WORKSPACE);
  }
  list() {
    return [...this.workspace.list(), ...this.everywhere.list()];
  }
};
function pathsOfKind(grants, wanted) {
  return grants.flatMap(({ kind, path }) => kind === wanted ? path : []);
}

// runtime-src/wsl/access.ts
import { homedir } from "node:os";
import { join as join2 } from "node:path";

// generated/secrets.ts
var SECRETS = {
  credentials: ["$DSH_HOME/.credentials.yaml*", "$DSH_HOME/.env", "~/.dsh/.credentials.yaml*", "~/.dsh/.env"],
  secrets: [
    {
      id: "ssh",
      hidden: [".ssh"],
      public: [
        "*.pub",
        "*/*.pub",
        "known_hosts*",
        "authorized_keys*",
        "*allowed_signers*",
        "config",
        "config.d",
        "conf.d",
        "*.conf",
        "*.config"
      ],
      failures: ["permission denied \\(publickey", "no private key found for public key"]
    },
    {
      id: "gpg",
      hidden: [".gnupg"],
      public: [
        "pubring.kbx",
        "pubring.gpg",
        "public-keys.d",
        "trustedkeys.*",
        "trustdb.gpg",
        "tofu.db",
        "trustlist.txt",
        "*.conf"
      ],
      appended: { "gpg.conf": "no-auto-check-trustdb" },
      failures: ["gpg: .*no secret key"]
    },
    {
      id: "keys",
      hidden: [
        "*.pem",
        "*.ppk",
        "*.p12",
        "*.pfx",
        "*.key",
        "id_rsa",
        "id_ecdsa",
        "id_ed25519",
        ".config/age",
        ".config/sops/age",
        ".minisign",
        ".sigstore/keys",
        ".local/share/mkcert/rootCA-key.pem"
      ],
      public: ["*.pub"]
    },
    {
      id: "passwords",
      hidden: [
        ".password-store",
        ".local/share/gopass",
        ".local/share/keyrings",
        ".local/share/python_keyring",
        ".local/share/kwalletd",
        ".config/op",
        ".op",
        ".config/Bitwarden*",
        ".vault-token",
        ".doppler",
        ".secrets"
      ],
      mixed: [".env", ".env.*"]
    },
    {
      id: "history",
      hidden: [".*_history", ".zhistory", ".histfile", ".local/share/fish/fish_history", ".local/share/atuin"]
    },
    {
      id: "git",
      hidden: [".git-credentials*", ".config/git/credentials", ".netrc*", "_netrc", ".authinfo", ".gcm"],
      mixed: [".gitconfig*", ".config/git/config*", ".hgrc"],
      failures: ["could not read (username|password) for '", "authentication failed for"]
    },
    { id: "gh", hidden: [".config/gh/hosts.yml", ".config/hub"], failures: ["gh auth login"] },
    {
      id: "forges",
      hidden: [".config/glab-cli", ".config/tea", ".subversion/auth"],
      failures: ["glab auth login"]
    },
    {
      id: "aws",
      hidden: [".aws", ".s3cfg", ".boto", ".passwd-s3fs"],
      public: ["config"],
      mixed: [".aws/config"],
      failures: [
        "unable to locate credentials",
        "could not load credentials from any providers",
        "no valid credential sources"
      ]
    },
    {
      id: "gcloud",
      hidden: [".config/gcloud", ".gsutil", ".config/configstore/firebase-tools.json"],
      failures: ["default credentials were not found", "could not (find|load the) default credentials", "gcloud auth login"]
    },
    { id: "azure", hidden: [".azure", ".azd", ".IdentityService"], failures: ["run .az login"] },
    {
      id: "clouds",
      hidden: [
        ".oci",
        ".aliyun",
        ".alibabacloud",
        ".ossutilconfig",
        ".tccli",
        ".tencentcloud",
        ".cos.yaml",
        ".hcloud",
        ".bluemix",
        ".mc/config.json",
        ".config/doctl",
        ".config/hcloud",
        ".config/scw",
        ".config/linode-cli",
        ".config/openstack",
        ".config/rclone",
        ".config/netlify/config.json",
        ".config/.wrangler/config",
        ".wrangler/config",
        ".cloudflared",
        ".fly/config.yml",
        ".railway/config.json",
        ".supabase/access-token",
        ".local/share/com.vercel.cli/auth.json",
        ".config/stripe",
        ".config/ngrok",
        ".databrickscfg",
        ".pulumi/credentials.json"
      ],
      mixed: [".terraformrc", ".sentryclirc", ".ansible/galaxy_token"],
      emptied: [".terraform.d/credentials.tfrc.json"]
    },
    {
      id: "docker",
      hidden: [".docker/machine", ".docker/contexts/tls", ".docker/trust/private", ".docker/*key.pem", ".dockercfg"],
      mixed: [
        ".docker/config.json",
        ".config/containers/auth.json",
        ".config/helm/registry/config.json",
        ".config/helm/repositories.yaml"
      ]
    },
    {
      id: "kubernetes",
      hidden: [
        ".kube",
        ".minikube/profiles",
        ".minikube/*.key",
        ".minikube/certs",
        ".minikube/machines/*/id_rsa",
        ".config/argocd",
        ".talos"
      ]
    },
    {
      id: "databases",
      hidden: [
        ".pgpass",
        ".postgresql/postgresql.key",
        ".mylogin.cnf",
        ".mongodb",
        ".dbshell",
        ".rediscli_auth",
        ".snowsql/config",
        ".snowflake",
        ".dbt/profiles.yml",
        ".duckdb/stored_secrets",
        ".local/share/DBeaverData"
      ],
      mixed: [".my.cnf", ".pg_service.conf", ".odbc.ini"],
      failures: ["fe_sendauth: no password supplied"]
    },
    {
      id: "npm",
      mixed: [
        ".npmrc*",
        ".npmrcs/*",
        ".config/pnpm/rc",
        ".config/pnpm/auth.ini",
        ".yarnrc",
        ".yarnrc.yml",
        ".bunfig.toml",
        ".config/.bunfig.toml"
      ],
      failures: ["\\b(ENEEDAUTH|E401|ERR_PNPM_FETCH_401)\\b"]
    },
    {
      id: "python",
      hidden: [
        ".pypirc",
        ".config/pypoetry/auth.toml",
        ".local/share/uv/credentials",
        ".conda/tokens",
        ".rattler/credentials.json"
      ],
      mixed: [".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".config/pdm/config.toml", ".condarc"]
    },
    {
      id: "packages",
      hidden: [
        ".cargo/credentials*",
        ".gem/credentials",
        ".local/share/gem/credentials",
        ".m2/settings-security.xml",
        ".sbt/.credentials",
        ".ivy2/.credentials",
        ".hex/hex.config",
        ".config/dart/pub-credentials.json",
        ".config/dart/pub-tokens.json"
      ],
      mixed: [
        ".cargo/config.toml",
        ".m2/settings.xml",
        ".gradle/gradle.properties",
        ".nuget/NuGet/NuGet.Config",
        ".config/NuGet/NuGet.Config",
        ".bundle/config",
        ".gemrc",
        ".config/go/env"
      ],
      emptied: [".config/composer/auth.json", ".composer/auth.json"]
    },
    {
      id: "models",
      hidden: [
        ".cache/huggingface/token",
        ".cache/huggingface/stored_tokens",
        ".huggingface/token",
        ".kaggle",
        ".config/kaggle",
        ".ollama/id_ed25519"
      ]
    },
    {
      id: "agents",
      hidden: [
        ".claude/.credentials.json",
        ".claude/backups",
        ".claude.json*",
        ".codex/auth.json",
        ".gemini/oauth_creds.json",
        ".gemini/.env",
        ".qwen/oauth_creds.json",
        ".qwen/.env",
        ".copilot",
        ".config/github-copilot",
        ".config/cursor/auth.json",
        ".cursor/mcp.json",
        ".local/share/opencode/auth.json",
        ".local/share/amp/secrets.json",
        ".config/goose/secrets.yaml",
        ".cline/data/secrets.json",
        ".continue/.env",
        ".codeium/config.json"
      ],
      mixed: [
        ".claude/settings.json",
        ".codex/config.toml",
        ".gemini/settings.json",
        ".qwen/settings.json",
        ".aider.conf.yml",
        ".continue/config.*"
      ]
    },
    {
      id: "browsers",
      hidden: [
        ".mozilla",
        ".config/mozilla",
        ".thunderbird",
        ".config/google-chrome*/Default",
        ".config/google-chrome*/Profile *",
        ".config/chromium/Default",
        ".config/chromium/Profile *",
        ".config/microsoft-edge*",
        ".config/BraveSoftware",
        ".config/vivaldi",
        ".config/opera",
        "snap/firefox/common/.mozilla",
        "snap/chromium/common/chromium",
        ".var/app/org.mozilla.firefox"
      ]
    },
    {
      id: "windows",
      hidden: ["AppData"],
      public: ["Local/Temp", "Local/Programs", "Local/Microsoft/WindowsApps", "Roaming/npm"]
    }
  ],
  movedBy: {
    XDG_CONFIG_HOME: ".config",
    XDG_DATA_HOME: ".local/share",
    XDG_CACHE_HOME: ".cache",
    GNUPGHOME: ".gnupg",
    SOPS_AGE_KEY_FILE: ".config/sops/age",
    PASSWORD_STORE_DIR: ".password-store",
    HISTFILE: ".histfile",
    NETRC: ".netrc*",
    GIT_CONFIG_GLOBAL: ".gitconfig*",
    GH_CONFIG_DIR: ".config/gh",
    GLAB_CONFIG_DIR: ".config/glab-cli",
    AWS_SHARED_CREDENTIALS_FILE: ".aws",
    CLOUDSDK_CONFIG: ".config/gcloud",
    GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud",
    AZURE_CONFIG_DIR: ".azure",
    RCLONE_CONFIG: ".config/rclone",
    TF_CLI_CONFIG_FILE: ".terraformrc",
    DOCKER_CONFIG: ".docker",
    KUBECONFIG: ".kube",
    PGPASSFILE: ".pgpass",
    NPM_CONFIG_USERCONFIG: ".npmrc*",
    PIP_CONFIG_FILE: ".pip/pip.conf",
    CARGO_HOME: ".cargo",
    GRADLE_USER_HOME: ".gradle",
    COMPOSER_HOME: ".composer",
    HF_HOME: ".cache/huggingface",
    CLAUDE_CONFIG_DIR: ".claude",
    CODEX_HOME: ".codex"
  },
  secretSettings: [
    "token",
    "pass(?:word|wd|phrase)?",
    "pwd",
    "secret",
    "auth(?:ident|orization)?",
    "credentials?",
    "extraheader",
    "(?<!signing)key",
    "BUNDLE_(?!(?:BUILD|GEM|LOCAL|MIRROR)__)\\w+__\\w+"
  ]
};

// runtime-src/base/secret-list.ts
var SECRET_LIST = SECRETS;

// runtime-src/wsl/access.ts
var GUARDED = ["", "profiles", "posix-env", "posix-env/grants", "posix-env/exposed", "posix-env/trust"].map((part) => `$DSH_HOME/${part}`);
var DSH_HOME = /^\$DSH_HOME(?=[\\/]|$)/;
var WINDOWS_HOME = parsePath(homedir(), []).kind === "drive" ? [homedir()] : [];
var translated = /* @__PURE__ */ new WeakMap();
function reachable(opened, paths) {
  const { guest, distro } = opened;
  const known = translated.get(guest) ?? /* @__PURE__ */ new WeakMap();
  translated.set(guest, known);
  const expand = (path) => DSH_HOME.test(path) ? join2(distro.dshHome, path.replace(DSH_HOME, "")) : path;
  const linuxPaths = known.get(paths) ?? paths.flatMap((path) => opened.reachablePath(expand(path), "~") ?? []);
  known.set(paths, linuxPaths);
  return linuxPaths;
}
function secretPolicy(opened, keys) {
  return {
    hidden: reachable(opened, keys.hiddenPaths),
    revealed: reachable(opened, keys.revealPaths),
    credentials: reachable(opened, SECRET_LIST.credentials),
    windowsHome: reachable(opened, WINDOWS_HOME)[0]
  };
}
function guardedFolders(opened) {
  return reachable(opened, GUARDED);
}
function allowedVariables(opened, { home, keys }) {
  const grants = home !== void 0 && opened.serves(home.distro) ? opened.distro.grantsOf(opened.linuxPath(home.folder)).list() : [];
  return [...keys.allowEnv, ...pathsOfKind(grants, "variable")];
}
function limitsOf(opened, { keys }) {
  return { ...secretPolicy(opened, keys), network: keys.network };
}
async function callerFor(opened, access) {
  const { session, home, bounds, standing } = access;
  const { distro } = opened;
  const given = bounds ?? standing;
  if (given === void 0) return distro.unconfinedCaller(session);
  const { otherDistro, path: workspace } = opened.locate(given.workspace);
  const elsewhere = otherDistro !== void 0 || home !== void 0 && !opened.serves(home.distro);
  const owner = elsewhere ? "" : opened.linuxPath(home?.folder ?? given.workspace);
  const folders = elsewhere ? { workspace: "/" } : { workspace, exactRoots: given.exactRoots.map((root) => opened.linuxPath(root)) };
  if (bounds === void 0) return distro.unconfinedCaller(session, { ...folders, owner });
  return distro.caller(session, () => {
    const { keys } = access;
    const grants = elsewhere ? [] : distro.grantsOf(owner).list();
    const secrets = secretPolicy(opened, keys);
    return {
      ...folders,
      owner,
      mode: elsewhere ? "read-only" : bounds.mode,
      allowInterop: keys.allowInterop,
      allowNestedSandboxes: keys.allowNestedSandboxes,
      network: keys.network,
      allowedVariables: [...keys.allowEnv, ...pathsOfKind(grants, "variable")],
      extraRoots: elsewhere ? [] : keys.writableRoots.map((root) => opened.linuxPath(root, "~")),
      grantedRoots: pathsOfKind(grants, "folder"),
      sockets: elsewhere ? [] : [...keys.allowSockets.map((path) => opened.linuxPath(path, "~")), ...pathsOfKind(grants, "socket")],
      ...secrets,
      revealed: [...secrets.revealed, ...pathsOfKind(grants, "secret")],
      guarded: guardedFolders(opened)
    };
  });
}

export {
  SECRET_LIST,
  VARIABLE_NAME,
  sameGrant,
  UserGrants,
  pathsOfKind,
  secretPolicy,
  guardedFolders,
  allowedVariables,
  limitsOf,
  callerFor
};
//# sourceMappingURL=chunk-base-secret-list.js.map
