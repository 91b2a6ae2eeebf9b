// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  followBrowserLanguage,
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  shareRoots
} from "./chunk-harness-routing-routes.js";
import "./chunk-harness-routing-sessions.js";
import {
  entries,
  groupGuests,
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  ABORTED,
  DEFAULTS4 as DEFAULTS,
  Distros,
  EXPIRED,
  FirstPage,
  LIMITS,
  OpenDistro,
  PosixEnvError,
  ROW_ID9 as ROW_ID,
  ROW_KEYS,
  createFolder,
  destinationOf,
  guestFolder,
  guestIfNode,
  hasCode,
  isFirstPage,
  isHomeAlias,
  listFolder,
  parsePath,
  patchMethods,
  refuseContainerEngine,
  row,
  say,
  sayError,
  shellFolder,
  waitFor,
  warn
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/directory-picker-wsl.ts
import z from "@deepseek-ai/schemastery";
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
      resolveByPath: (resolve) => async function(path, ...rest) {
        return resolve.call(this, await real(path), ...rest);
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
