// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  ROW_KEYS
} from "./chunk-generated-row-keys.js";
import {
  guestIfNode
} from "./chunk-wsl-node-absent.js";
import {
  Distros
} from "./chunk-wsl-distros.js";
import "./chunk-wsl-workspaces.js";
import "./chunk-wsl-safe.js";
import {
  followBrowserLanguage,
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  patchMethods
} from "./chunk-harness-compat-patches.js";
import "./chunk-harness-compat-contexts.js";
import {
  OpenDistro
} from "./chunk-wsl-open-distro.js";
import {
  shareRoots
} from "./chunk-harness-routing-routes.js";
import {
  describeStatus,
  listDistros,
  refuseContainerEngine,
  runWsl,
  selectDistro,
  usableNames
} from "./chunk-wsl-distro-list.js";
import "./chunk-harness-routing-sessions.js";
import {
  parseHostPath
} from "./chunk-generated-config-wsl-session.js";
import {
  entries,
  groupGuests,
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import "./chunk-generated-config-wsl-shell.js";
import {
  RemoteProcess
} from "./chunk-wsl-output-mirror.js";
import "./chunk-base-utf8.js";
import "./chunk-base-tail.js";
import "./chunk-wsl-command.js";
import "./chunk-base-secret-list.js";
import {
  ABORTED,
  EXPIRED,
  waitFor
} from "./chunk-base-deadline.js";
import {
  below,
  drivePath,
  parsePath,
  sameDistro,
  sharePath
} from "./chunk-wsl-spellings.js";
import "./chunk-harness-compat-running-harness.js";
import "./chunk-generated-sandbox.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import {
  warn
} from "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import {
  say,
  sayError
} from "./chunk-generated-chinese.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError,
  hasCode
} from "./chunk-base-errors.js";

// generated/schemas/directory-picker-wsl.ts
import z from "@deepseek-ai/schemastery";

// generated/config/directory-picker-wsl.ts
var ROW_ID = "directory-picker-wsl";
var DEFAULTS = { preferredDistro: "", includeHostHome: true, maxEntries: 1e3, distroCacheMs: 5e3 };

// generated/schemas/directory-picker-wsl.ts
var Config = z.object({
  preferredDistro: z.string().description("The distro to list first, and the one that a typed Linux path is in. Empty means WSL's default.").default(DEFAULTS.preferredDistro),
  includeHostHome: z.boolean().description("Also lists the Windows home folder.").default(DEFAULTS.includeHostHome),
  maxEntries: z.number().step(1).min(1).description("The most entries that one listing shows.").default(DEFAULTS.maxEntries),
  distroCacheMs: z.number().step(1).min(0).description("How long the list of distros is reused, in milliseconds.").default(DEFAULTS.distroCacheMs)
});
var ROW = { id: ROW_ID, keys: { preferredDistro: {}, includeHostHome: {}, maxEntries: {}, distroCacheMs: {} } };

// runtime-src/harness/compat/replaced-rows.ts
async function whenRowIsOff(ctx, id, start) {
  const attempt = async () => {
    const stock = entries(ctx).find(({ options }) => options.id === id);
    if (stock && !stock.disabled) return;
    stopListening();
    await stock?.fiber?.await().catch(() => {
    });
    await start();
  };
  const stopListening = ctx.on("app-boot/config-reload", () => void attempt().catch((error) => ctx.logger.error(error)));
  await attempt();
}
async function mountAsRow(ctx, name) {
  const loader = ctx.get("loader");
  await ctx.effect(async () => {
    const id = await loader.create({ name });
    return () => void (loader.store[id] && loader.remove(id));
  });
}

// runtime-src/harness/picker/picker.ts
import BrowseDirectoryPicker from "@deepseek-ai/dsh-host-directory-picker-browse";

// runtime-src/harness/picker/folder-tree.ts
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";
import {
  DirectoryPickerError
} from "@deepseek-ai/dsh-host-directory-picker";

// runtime-src/harness/picker/destination.ts
import { homedir } from "node:os";
var HOME_ALIAS = "/~";
function isHomeAlias(path, shareRoots2) {
  const spelling = parsePath(path, shareRoots2);
  return path === "~" || spelling.kind === "share" && spelling.path === HOME_ALIAS;
}
function isFirstPage(path, shareRoots2) {
  return shareRoots2.some((root) => below(root, path) === "/");
}
function destinationOf(given, shareRoots2) {
  if (given === void 0) return { kind: "root" };
  const text = given.trimStart().replace(/^(["'])(.*)\1\s*$/s, "$2").replace(/^[a-z]:$/i, "$&\\");
  if (isFirstPage(text, shareRoots2)) return { kind: "root" };
  const spelling = parseHostPath(text, shareRoots2);
  switch (spelling.kind) {
    case "share": {
      const inHome = below(HOME_ALIAS, spelling.path);
      return { kind: "distro", distro: spelling.distro, path: inHome === void 0 ? spelling.path : `~${inHome}` };
    }
    case "home":
      return { kind: "distro", path: `~${spelling.path}` };
    case "linux": {
      const onHost = text.startsWith("//") || below(homedir(), text) !== void 0;
      return onHost ? { kind: "host", path: text } : { kind: "distro", path: spelling.path };
    }
    case "relative":
      throw new PosixEnvError("PICKER_PATH_INCOMPLETE", { path: given });
    default:
      return { kind: "host", path: text };
  }
}

// runtime-src/harness/picker/shell-folder.ts
import { posix } from "node:path";

// runtime-src/harness/picker/folders.sh
var folders_default = '# shellcheck shell=sh\n# Lists or makes a folder in a distro that has no Node. Arguments: a marker to print first, the separator of fields,\n# `list` or `mkdir`, and the path.\nprintf %s "$1"\nseparator=$2\npath=$4\n\nfields() {\n  for field; do printf \'%s%s\' "$field" "$separator"; done\n}\n\n# Prints the Windows path of a folder that lies on a drive, or else an empty field.\ndrive_path() {\n  windows=$(wslpath -w "$1" 2>/dev/null)\n  case $windows in\n  ?:*) fields "$windows" ;;\n  *) fields \'\' ;;\n  esac\n}\n\nfail() {\n  fields "$1"\n  exit\n}\n\n# Prints `ok`, `exists` or mkdir\'s error.\nif [ "$3" = mkdir ]; then\n  if [ -e "$path" ] || [ -L "$path" ]; then printf exists; else mkdir -- "$path" 2>&1 && printf ok; fi\n  exit\nfi\n\n# Prints `ok` or what is wrong. Then, for the folder and each folder in it: its name, its real path, and its Windows path.\ncase $path in \\~*) path=$HOME${path#?} ;; esac\n[ -e "$path" ] || fail absent\n[ -d "$path" ] || fail file\ncd -P "$path" 2>/dev/null || fail forbidden\n[ -r . ] || fail forbidden\nfields ok . "$PWD"\ndrive_path "$PWD"\nfor name in * .[!.]* ..?*; do\n  [ -d "./$name" ] || continue\n  target=\n  [ ! -L "./$name" ] || target=$(readlink -f "./$name")\n  fields "$name" "$target"\n  # Only a link, or a folder with a one-letter name, can lead to a drive.\n  if [ -n "$target" ] || [ ${#name} = 1 ]; then drive_path "${target:-${PWD%/}/$name}"; else fields \'\'; fi\ndone\n';

// runtime-src/harness/picker/shell-folder.ts
var SEPARATOR = "<//>";
var MARKER = `${SEPARATOR}dsh-posix-env${SEPARATOR}`;
async function runScript(options, distro, action, path) {
  const script = ["/bin/sh", "-c", folders_default, "sh", MARKER, SEPARATOR, action, path];
  const { status, stdout, stderr } = await runWsl(options, [...selectDistro(distro, ""), "--cd", "/", "--exec", ...script]);
  const [, answer2] = stdout.split(MARKER);
  if (answer2 !== void 0) return answer2;
  throw new PosixEnvError("WSL_START_FAILED", {
    subject: { notice: "wordDistro", params: { distro } },
    status: describeStatus(status),
    detail: (stderr || stdout).trim()
  });
}
async function shellFolder(options, shareRoot, distro, given) {
  if (given.includes("\0")) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: { notice: "wordThePath" } });
  const [state, , folder = "", drive, ...fields] = (await runScript(options, distro, "list", given)).split(SEPARATOR);
  if (state === "file") throw new PosixEnvError("FILE_NOT_DIRECTORY", { path: given });
  if (state !== "ok")
    throw new PosixEnvError(state === "forbidden" ? "FILE_PERMISSION_DENIED" : "FILE_NOT_FOUND", {
      verb: { notice: "wordList" },
      path: given
    });
  const onShare = (path) => sharePath(shareRoot, distro, path);
  return {
    distro,
    onShare,
    path: folder,
    drivePath: drive || void 0,
    subfolders: async () => Array.from({ length: Math.floor(fields.length / 3) }, (_, at) => {
      const [name = "", target, onDrive] = fields.slice(at * 3, at * 3 + 3);
      return { name, isLink: target !== "", hostPath: async () => onDrive || onShare(target || posix.join(folder, name)) };
    }),
    async mkdir(path) {
      const answer2 = await runScript(options, distro, "mkdir", path);
      return answer2 === "ok" ? void 0 : { exists: answer2 === "exists", stderr: answer2 };
    }
  };
}

// runtime-src/harness/picker/distro-folders.ts
import { posix as posix2, sep } from "node:path";

// runtime-src/harness/picker/first-page.ts
import { stat } from "node:fs/promises";
import { homedir as homedir2 } from "node:os";
var DRIVES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`);
function row(name, path) {
  return { name, path, hidden: false };
}
var FirstPage = class {
  driveProbes = /* @__PURE__ */ new Map();
  config;
  wsl;
  listing;
  constructor(config, wsl) {
    this.config = config;
    this.wsl = wsl;
  }
  async entries(shareRoot) {
    const [drives, distros] = await Promise.all([Promise.all(DRIVES.map((drive) => this.driveRow(drive))), this.distroRows(shareRoot)]);
    return [...distros, ...this.config.includeHostHome ? [row(homedir2(), homedir2())] : [], ...drives.flat()];
  }
  /** The distro in which a bare Linux path is looked up. */
  async preferred() {
    const distros = await this.distros();
    const chosen = distros.find((distro2) => this.isPreferred(distro2));
    if (chosen?.usable) return chosen.name;
    const distro = this.config.preferredDistro || (chosen?.name ?? { notice: "wordNone" });
    throw new PosixEnvError("PICKER_NO_DISTRO", { distro, usable: usableNames(distros) });
  }
  isPreferred({ name, isDefault }) {
    return this.config.preferredDistro === "" ? isDefault : sameDistro(name, this.config.preferredDistro);
  }
  /** Lists the distros. Callers share a pending listing, so `wsl.exe` processes do not pile up while WSL hangs. */
  distros() {
    if (this.listing === void 0 || Date.now() >= this.listing.expires) {
      const listing = this.listing = { distros: listDistros(this.wsl()), expires: Infinity };
      listing.distros.then(
        () => listing.expires = Date.now() + this.config.distroCacheMs,
        () => listing.expires = 0
      );
    }
    return this.listing.distros;
  }
  async distroRows(shareRoot) {
    const listing = this.distros().catch((error) => hasCode(error, "WSL_NOT_INSTALLED") ? [] : void 0);
    const distros = await waitFor(listing, LIMITS.pickerRootMs);
    if (!Array.isArray(distros)) return [row(say("pickerWslSilent", {}), "~")];
    return distros.filter(({ usable }) => usable).toSorted((a, b) => Number(this.isPreferred(b)) - Number(this.isPreferred(a)) || a.name.localeCompare(b.name)).map(({ name }) => row(name, sharePath(shareRoot, name, HOME_ALIAS)));
  }
  /** An unused letter fails at once, so a slow answer counts as a drive. A pending probe holds a thread, so callers share it. */
  async driveRow(drive) {
    let probe = this.driveProbes.get(drive);
    if (probe === void 0) {
      probe = stat(drive).then(
        () => true,
        () => false
      ).finally(() => this.driveProbes.delete(drive));
      this.driveProbes.set(drive, probe);
    }
    return await waitFor(probe, LIMITS.pickerRootMs) === false ? [] : [row(drive.slice(0, 2), drive)];
  }
};

// runtime-src/harness/picker/distro-folders.ts
function crumbsOf(folder, path) {
  const crumb = row(posix2.basename(path) || folder.distro, folder.onShare(path));
  return path === "/" ? [crumb] : [...crumbsOf(folder, posix2.dirname(path)), crumb];
}
async function listFolder(folder, maxEntries) {
  const { path } = folder;
  const all = (await folder.subfolders()).toSorted((a, b) => a.name.localeCompare(b.name));
  const shown = all.slice(0, maxEntries);
  const entries2 = await Promise.all(
    shown.map(async ({ name, hostPath }) => ({ name, path: await hostPath(), hidden: name.startsWith(".") }))
  );
  const taken = new Set(entries2.filter((_, at) => !shown[at].isLink).map((entry) => entry.path));
  for (const link of entries2.filter((_, at) => shown[at].isLink)) {
    while (taken.has(link.path)) link.path += `${sep}.`;
    taken.add(link.path);
  }
  return { path: folder.onShare(path), crumbs: crumbsOf(folder, path), entries: entries2, truncated: all.length > maxEntries };
}
async function createFolder(parent, name) {
  if (/^(?:\s*|\.\.?)$/.test(name) || /[/\\]/.test(name) || name.includes("\0")) throw new PosixEnvError("PICKER_NAME_INVALID", { name });
  const path = posix2.join(parent.path, name);
  const failure = await parent.mkdir(path);
  if (failure === void 0) return parent.onShare(path);
  if (failure.exists) throw new PosixEnvError("PICKER_FOLDER_EXISTS", { path });
  throw new PosixEnvError("PICKER_CREATE_FAILED", { path, detail: failure.stderr.trim() });
}

// runtime-src/harness/picker/guest-folder.ts
import { posix as posix3 } from "node:path";
var CALLER = { session: "picker" };
var OUTPUT = { tailBytes: 4096, spill: false };
function fileAt(path) {
  return { caller: CALLER, path, shown: path };
}
async function resolve({ guest }, path) {
  return (await guest.connection.ask("resolve", { ...fileAt(path), loadMaxBytes: 0 })).value;
}
async function spellForHost(opened, path) {
  const mayBeDrive = drivePath(opened.guest.facts.automount, path) !== void 0;
  return opened.hostPath(path, mayBeDrive && (await resolve(opened, path)).onWindowsDrive);
}
async function guestFolder(opened, given) {
  const { connection } = opened.guest;
  const { path: folder, onWindowsDrive } = await resolve(opened, opened.linuxPath(given));
  return {
    distro: opened.distro.name,
    path: folder,
    drivePath: onWindowsDrive ? opened.hostPath(folder, true) : void 0,
    onShare: (path) => opened.hostPath(path, false),
    async subfolders() {
      const { entries: entries2 } = (await connection.ask("list", fileAt(folder))).value;
      return entries2.filter(({ info }) => info?.type === "directory").map(({ name, path }) => ({
        name,
        isLink: path !== void 0,
        hostPath: () => spellForHost(opened, path ?? posix3.join(folder, name))
      }));
    },
    async mkdir(path) {
      const program = { kind: "argv", argv: ["mkdir", "--", path] };
      const request = { caller: CALLER, program, cwd: "/", env: {}, timeoutMs: LIMITS.pickerFolderMs };
      const mkdir = new RemoteProcess({ stdin: false, stdout: OUTPUT, stderr: OUTPUT }, Promise.resolve({ connection, request }));
      if ((await mkdir.done).exitCode === 0) return void 0;
      const { value } = await connection.ask("stat", { ...fileAt(path), follow: false });
      return { exists: value.info !== void 0, stderr: mkdir.collected.stderr.readFrom(0).text };
    }
  };
}

// runtime-src/harness/picker/folder-tree.ts
async function answer(code, path, work, signal) {
  try {
    const result = await waitFor(work, LIMITS.pickerFolderMs, signal);
    if (result === EXPIRED || result === ABORTED) throw new PosixEnvError("PICKER_TIMEOUT", { path, ms: LIMITS.pickerFolderMs });
    return result;
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof DirectoryPickerError) throw error;
    throw new DirectoryPickerError(hasCode(error, "PICKER_FOLDER_EXISTS") ? "directory-exists" : code, path, sayError(error));
  }
}
var FolderTree = class {
  kind = "browse";
  ctx;
  maxEntries;
  host;
  firstPage;
  /** Used only while the group is disabled. */
  ownDistros;
  constructor(ctx, config, host) {
    this.ctx = ctx;
    this.maxEntries = config.maxEntries;
    this.host = host;
    this.firstPage = new FirstPage(config, () => shellConfig(ctx));
    this.ownDistros = new Distros({ options: () => shellConfig(ctx), dshHome: dshHomePath(), warn: (warning) => warn(ctx, warning) });
    ctx.effect(() => () => this.ownDistros.close());
  }
  list(path, signal) {
    const list = async (text) => this.listing(await this.open(text), signal);
    const orTrimmed = (error) => path === path?.trimEnd() ? Promise.reject(error) : list(path?.trimEnd());
    return forUser(this.ctx, () => answer("directory-unreadable", path ?? "", list(path).catch(orTrimmed), signal));
  }
  createDirectory(path, name) {
    const create = async () => {
      const parent = await this.open(path);
      if (parent.kind === "root") throw new PosixEnvError("PICKER_NOT_A_FOLDER", {});
      return parent.kind === "host" ? this.host.createDirectory(parent.path, name) : createFolder(parent.folder, name);
    };
    return forUser(this.ctx, () => answer("directory-create-failed", path, create()));
  }
  async open(text) {
    const destination = destinationOf(text, shareRoots(this.ctx));
    if (destination.kind !== "distro") return destination;
    const name = destination.distro ?? await this.firstPage.preferred();
    const distro = await (groupGuests(this.ctx)?.distros ?? this.ownDistros).get(name, "");
    const guest = await guestIfNode(distro);
    const folder = await (guest ? guestFolder(new OpenDistro(distro, guest, shareRoots(this.ctx), "~"), destination.path) : shellFolder(shellConfig(this.ctx), shareRoots(this.ctx)[0] ?? "", distro.name, destination.path));
    return folder.drivePath === void 0 ? { kind: "distro", folder } : { kind: "host", path: folder.drivePath };
  }
  /** The dialog starts its breadcrumbs at `home`. That is set to the first page, from which every place can be reached. */
  async listing(opened, signal) {
    const root = row(say("pickerRoot", {}), shareRoots(this.ctx)[0] ?? "");
    if (opened.kind === "root") {
      return { path: root.path, home: root.path, crumbs: [root], entries: await this.firstPage.entries(root.path), truncated: false };
    }
    const level = await (opened.kind === "host" ? this.host.list(opened.path, signal) : listFolder(opened.folder, this.maxEntries));
    return { ...level, home: root.path, crumbs: [root, ...level.crumbs] };
  }
};

// runtime-src/harness/picker/open-button.ts
import { basename } from "node:path";
async function chosenFolder(tree, path, roots) {
  if (isFirstPage(path, roots)) throw new PosixEnvError("PICKER_CHOOSE_FOLDER", {});
  const spelling = parsePath(path, roots);
  if (spelling.kind === "share") refuseContainerEngine(spelling.distro);
  return isHomeAlias(path, roots) ? (await tree.list(path)).path : path;
}
function distinctTitle(path, roots, titles) {
  const [name, spelling] = [basename(path), parsePath(path, roots)];
  return titles.includes(name) ? `${name} (${spelling.kind === "share" ? spelling.distro : "Windows"})` : void 0;
}
function resolveOpenedFolders(ctx, tree) {
  const real = (path) => forUser(
    ctx,
    () => chosenFolder(tree, path, shareRoots(ctx)).catch((error) => {
      throw new Error(sayError(error), { cause: error });
    })
  );
  ctx.inject(
    ["workspaceRegistry"],
    (ready) => void patchMethods(ready, "openFolder", ready.workspaceRegistry, {
      resolveByPath: (resolve2) => async function(path, ...rest) {
        return resolve2.call(this, await real(path), ...rest);
      },
      create: (create) => async function(path, title) {
        const folder = await real(path);
        const titles = this.list().map((workspace) => workspace.title);
        return create.call(this, folder, title ?? distinctTitle(folder, shareRoots(ctx), titles));
      }
    })
  );
}

// runtime-src/harness/picker/picker.ts
var WslDirectoryPicker = class extends BrowseDirectoryPicker {
  static Config = Config;
  tree;
  constructor(ctx, config) {
    super(ctx, config);
    this.tree = new FolderTree(ctx, config, super.capability());
    followBrowserLanguage(ctx);
    resolveOpenedFolders(ctx, this.tree);
  }
  capability() {
    return this.tree;
  }
};

// runtime-src/harness/rows/picker.ts
var DIALOG = "@deepseek-ai/dsh-client-ui-directory-picker-browse";
var picker_default = {
  name: ROW.id,
  Config,
  apply(ctx, config) {
    warnUnknownKeys(ctx, ROW, config);
    return whenRowIsOff(ctx, ROW_KEYS[ROW.id].replaces, async () => {
      await ctx.plugin(WslDirectoryPicker, config);
      await mountAsRow(ctx, DIALOG);
    });
  }
};
export {
  picker_default as default
};
//# sourceMappingURL=picker.js.map
