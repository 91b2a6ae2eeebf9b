// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  original,
  serviceGetters
} from "./chunk-harness-compat-contexts.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/harness/compat/patch-table.ts
var PATCHES = {
  hostProviders: {
    targets: ["fs", "shell", "subprocess", "terminals"],
    methods: "all",
    reason: "Refuses another plugin's tool the use of Windows' files and processes, however it came by the service."
  },
  hostIntermediaries: {
    targets: ["subagents", "workflowEngine", "ptcRuntime", "workingDirectory", "skills", "approval", "userQuestions", "credentials"],
    methods: "all",
    reason: "These use Windows' providers for the harness's own ends, which is not held against the tool that calls them."
  },
  hostGit: {
    targets: ["subprocess"],
    methods: ["spawn"],
    reason: "Windows' git would run, unconfined, any program that a confined command named in a repository's config."
  },
  terminal: {
    targets: ["subprocess"],
    methods: ["spawnTerminal"],
    reason: "Opens the user's own terminal in the distro of its folder."
  },
  attachments: {
    targets: ["fs"],
    methods: ["processPathFromHostPath"],
    reason: "Tells the model where its commands find an attached file."
  },
  promptFailure: {
    targets: ["systemPrompt"],
    methods: ["assemble"],
    reason: "Names the part that an unknown harness lacks, when the prompt is the first to fail for it."
  },
  subagentFolder: {
    targets: ["subagents"],
    methods: ["startActivation"],
    reason: "Translates and checks a subagent's folder, and refuses an agent that would run on Windows."
  },
  programFolder: {
    targets: ["ptcRuntime"],
    methods: ["resolve"],
    reason: "Windows' sandbox sets an ACL on a program's workspace, which the share cannot hold."
  },
  openFolder: {
    targets: ["workspaceRegistry"],
    methods: ["resolveByPath", "create"],
    reason: "The picker's Open button passes on a row's path, which for a distro only stands for its home."
  },
  fileReferences: {
    targets: ["fileReferences"],
    methods: ["list"],
    reason: "Completes `@` from the distro."
  },
  fileSearch: {
    targets: ["WorkspaceFileSearch"],
    methods: ["scanWorkspace", "listDirectory"],
    reason: "One session's `@` search reads the disk with Node's own functions in these. Its ranking stays the harness's."
  },
  skillFolders: {
    targets: ["FileSystemSkillProvider"],
    methods: ["list", "get"],
    reason: "Reads a distro's skills inside it. Polling the share would keep the distro running, and follows no symlink."
  },
  sidebar: {
    targets: ["workspaceFiles"],
    methods: ["list", "stat", "read", "readBytes", "changes", "search"],
    reason: "Serves the Files tab from the distro, as the session sees it."
  },
  changedFiles: {
    targets: ["workspaceChanges"],
    methods: ["summary", "diff"],
    reason: "Passes the page's questions to the recorder that uses the distro's git."
  },
  vsCode: {
    targets: ["sessionController"],
    methods: ["openWorkspacePath"],
    reason: "Opens a file in a VS Code window that is connected to its distro."
  },
  instructions: {
    targets: ["agent-instructions"],
    services: ["fs"],
    reason: "Reads `AGENTS.md` inside the distro, where symlinks are followed."
  },
  skillTool: {
    targets: ["tool-skill"],
    services: ["skills"],
    reason: "Gives the model a skill's Linux folder, and leaves out the skill for Windows' sandbox."
  },
  hooks: {
    targets: ["hooks-claude-code", "hooks-codex"],
    services: ["shell"],
    reason: "Runs a hook in the distro when its file lies there or key `inDistro` names it."
  },
  forgePanel: {
    targets: ["forgePanel"],
    services: ["fs", "sandbox", "subprocess"],
    reason: "Reads the branch and the local changes with the distro's git, in the session's sandbox."
  },
  pageViews: {
    targets: ["chat", "dsh-client-ui-sidebar-files", "dsh-client-ui-sidebar-documentpreview", "markdown"],
    inPage: "browser/linux-paths.tsx",
    reason: "They would show Windows paths, and load no image from a path on the share."
  }
};

// runtime-src/harness/compat/patches.ts
function install(target, name, descriptor) {
  const earlier = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, descriptor);
  return () => {
    const now = Object.getOwnPropertyDescriptor(target, name);
    if (now?.value !== descriptor.value || now?.get !== descriptor.get) return;
    if (earlier) Object.defineProperty(target, name, earlier);
    else Reflect.deleteProperty(target, name);
  };
}
function wrapMethod(target, name, wrap) {
  const stock = Reflect.get(target, name);
  let current = wrap(stock);
  function value(...args) {
    return current.apply(this, args);
  }
  const restore = install(target, name, { value, configurable: true, writable: true });
  return () => {
    current = stock;
    restore();
  };
}
function patchMethods(ctx, name, service, wrappers) {
  const target = original(service);
  const entries = Object.entries(wrappers);
  const missing = entries.find(([method]) => typeof Reflect.get(target, method) !== "function");
  if (missing) throw new PosixEnvError("WORKSPACE_SEAM_MISSING", { member: `${PATCHES[name].targets[0]}.${missing[0]}` });
  return ctx.effect(() => {
    const undos = entries.map(([method, wrap]) => wrapMethod(target, method, wrap));
    return () => undos.forEach((undo) => undo());
  });
}
function patchServices(ctx, name, wrappers) {
  const targets = PATCHES[name].targets;
  const patched = /* @__PURE__ */ new Map();
  function follow(fiber) {
    if (fiber.uid === null) return void patched.delete(fiber);
    const names = [fiber.runtime?.name, ...Object.keys(fiber.store ?? {}).filter((service) => !(service in fiber.inject))];
    if (patched.has(fiber) || !targets.some((target) => names.includes(target))) return;
    const replacements = Object.entries(wrappers).map(([service, wrap]) => {
      const replace = (stock) => {
        const found = stock();
        return found && wrap(found, fiber);
      };
      return [service, replace];
    });
    const getters = serviceGetters(Object.getPrototypeOf(fiber.ctx), Object.fromEntries(replacements));
    patched.set(
      fiber,
      Object.entries(getters).map(([member, getter]) => install(fiber.ctx, member, getter))
    );
  }
  for (const { fibers } of ctx.registry.values()) [...fibers].forEach(follow);
  ctx.on("internal/plugin", follow);
  ctx.effect(() => () => [...patched.values()].flat().forEach((undo) => undo()));
}

export {
  PATCHES,
  patchMethods,
  patchServices
};
//# sourceMappingURL=chunk-harness-compat-patches.js.map
