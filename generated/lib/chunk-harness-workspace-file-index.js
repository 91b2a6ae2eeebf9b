// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  LIMITS,
  PosixEnvError
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/workspace/ignore-rules.ts
import ignore from "ignore";
var TOO_MANY_GLOBSTARS = /(?:\*\*.*?\/.*?){3}\*\*/;
var IgnoreRules = class _IgnoreRules {
  latestFirst;
  constructor(latestFirst = []) {
    this.latestFirst = latestFirst;
  }
  /** With one more file, whose patterns are relative to the folder `base`. */
  and(base, text) {
    if (text === "") return this;
    const lines = text.split(/\r?\n/).filter((line) => !TOO_MANY_GLOBSTARS.test(line));
    return new _IgnoreRules([{ base, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) }, ...this.latestFirst]);
  }
  /** `path` is absolute, and a folder's ends with a slash. */
  hides(path) {
    for (const { base, patterns } of this.latestFirst) {
      const { ignored, unignored } = patterns.test(path.slice(base.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
  /** The rules inside a folder that is being listed. An ignore file that hides the folder itself is dropped, since it would hide every entry. */
  within(folder) {
    return new _IgnoreRules(this.latestFirst.filter(({ base, patterns }) => base === folder || !patterns.ignores(folder.slice(base.length))));
  }
};

// runtime-src/harness/workspace/file-index.ts
var BATCH_FOLDERS = 16;
var BATCHES_IN_FLIGHT = 4;
var IGNORE_FILES = [".gitignore", ".ignore"];
function isRepository({ files, folders }) {
  return folders.includes(".git") || files.includes(".git");
}
async function patternsIn(workspace, path) {
  try {
    return new TextDecoder().decode(await workspace.bytes((await workspace.open()).linuxPath(path), LIMITS.ignoreFileBytes));
  } catch (error) {
    if (error instanceof PosixEnvError && error.code.startsWith("FILE_")) return "";
    throw error;
  }
}
async function rulesIn(workspace, folder) {
  const { path, rules, files } = folder;
  const own = IGNORE_FILES.filter((name) => files.includes(name)).map((name) => path + name);
  const paths = isRepository(folder) ? ["~/.config/git/ignore", `${path}.git/info/exclude`, ...own] : own;
  const texts = await Promise.all(paths.map((file) => patternsIn(workspace, file)));
  return texts.reduce((sum, text) => sum.and(path, text), isRepository(folder) ? new IgnoreRules() : rules.within(path));
}
async function read(workspace, batch) {
  const names = await workspace.names(batch.map(({ path }) => path));
  const parted = (joined) => joined.split("/").slice(0, -1);
  return batch.map((folder, at) => ({ ...folder, files: parted(names[at].files), folders: parted(names[at].folders) }));
}
async function readWithRules(workspace, batch) {
  const folders = await read(workspace, batch);
  return Promise.all(folders.map(async (folder) => ({ ...folder, rules: await rulesIn(workspace, folder) })));
}
async function inheritedRules(workspace, top) {
  let rules = new IgnoreRules();
  const above = await read(
    workspace,
    [...top.slice(0, -1).matchAll(/\//g)].map(({ index }) => ({ path: top.slice(0, index + 1), rules }))
  );
  const repository = above.findLastIndex(isRepository);
  for (const folder of repository < 0 ? [] : above.slice(repository)) rules = await rulesIn(workspace, { ...folder, rules });
  return rules;
}
async function indexFiles(workspace, config, signal) {
  const { cwd } = await workspace.open();
  const { resolved } = await workspace.call(() => workspace.fs.locator.find(cwd, void 0));
  const top = resolved.path.replace(/\/?$/, "/");
  const deadline = Date.now() + LIMITS.fileIndexMs;
  const index = [];
  const queue = [{ path: top, rules: await inheritedRules(workspace, top) }];
  const reading = [];
  while (queue.length > 0 || reading.length > 0) {
    while (queue.length > 0 && reading.length < BATCHES_IN_FLIGHT) {
      const batch2 = readWithRules(workspace, queue.splice(0, BATCH_FOLDERS));
      batch2.catch(() => {
      });
      reading.push(batch2);
    }
    const batch = await reading.shift();
    signal.throwIfAborted();
    for (const { path, rules, files, folders } of batch) {
      const prefix = path.slice(top.length);
      for (const name of folders) {
        if (config.excludedDirectories.includes(name) || rules.hides(`${path}${name}/`)) continue;
        index.push({ path: prefix + name, kind: "directory" });
        queue.push({ path: `${path}${name}/`, rules });
      }
      const ignores = (file) => rules.hides(top + file);
      for (const name of files) index.push({ path: prefix + name, kind: "file", ignores });
      if (index.length >= config.maxEntries || Date.now() > deadline) return index.slice(0, config.maxEntries);
    }
  }
  return index;
}
export {
  indexFiles
};
//# sourceMappingURL=chunk-harness-workspace-file-index.js.map
