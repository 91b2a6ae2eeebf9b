// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DEFAULTS,
  ROW_ID
} from "./chunk-generated-config-wsl-session.js";

// generated/schemas/wsl-session.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({
  shareRoots: z.array(z.string().required()).description("The Windows paths under which each distro appears as a folder.").default(DEFAULTS.shareRoots),
  workspaces: z.array(z.object({
    folder: z.string().required().description("The folder, as Windows spells it. Its subfolders count too."),
    distro: z.string().required().description("The distro that its sessions work in."),
    user: z.string().description("The Linux user. Omit it for the distro's default user.")
  })).description("Folders whose sessions work in a given distro, or as a given user.").default(DEFAULTS.workspaces)
});
var ROW = { id: ROW_ID, keys: { shareRoots: {}, workspaces: { folder: {}, distro: {}, user: {} } } };

export {
  Config,
  ROW
};
