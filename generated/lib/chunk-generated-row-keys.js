// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// generated/row-keys.ts
var ROW_KEYS = {
  "wsl-guard": { keys: {} },
  "wsl-shell-env": { keys: {} },
  "wsl-guest": { keys: {} },
  "wsl-shell": {
    keys: {
      distro: { type: "string", default: "" },
      shell: { type: "string", default: "" },
      loginShell: { type: "boolean", default: true },
      loginTimeoutMs: { type: "integer", default: 1e4, min: 100, max: 6e5 },
      sandbox: { type: "boolean", default: true },
      cwd: { type: "string", default: "" },
      timeoutMs: { type: "integer", default: 12e4, min: 1, max: 2147483647 },
      maxTimeoutMs: { type: "integer", default: 6e5, min: 1, max: 2147483647 },
      maxOutputBytes: { type: "integer", default: 64e3, min: 1, max: 67108864 },
      allowInterop: { type: "boolean", default: false },
      allowNestedSandboxes: { type: "boolean", default: false },
      writableRoots: { type: "string-list", default: [] },
      allowSockets: { type: "string-list", default: [] },
      hiddenPaths: { type: "string-list", default: [] },
      revealPaths: { type: "string-list", default: [] },
      allowEnv: { type: "string-list", default: [] },
      network: { type: "boolean", default: true },
      wslPath: { type: "string", default: "wsl.exe" },
      wslTimeoutMs: { type: "integer", default: 3e4, min: 100, max: 6e5 },
      idleTimeoutMs: { type: "integer", default: 3e5, min: 100, max: 2147483647 },
      hostCwd: { type: "string", default: "" },
      forwardEnv: { type: "string-list", default: [] }
    }
  },
  "wsl-fs": {
    keys: {
      distro: { type: "string", default: "" },
      restrictToDistro: { type: "boolean", default: true },
      sandbox: { type: "boolean", default: true },
      resolveSymlinks: { type: "boolean", default: true },
      cwd: { type: "string", default: "" },
      diffBasisMaxBytes: { type: "integer", default: 10485760, min: 1, max: 134217728 }
    }
  },
  "wsl-subprocess": { keys: {} },
  "wsl-sandbox": { keys: {} },
  "wsl-session": {
    keys: {
      shareRoots: { type: "string-list", default: ["\\\\wsl.localhost", "\\\\wsl$"] },
      workspaces: {
        type: "object-list",
        default: [],
        fields: {
          folder: { type: "string", required: true },
          distro: { type: "string", required: true },
          user: { type: "string" }
        }
      },
      routeWindowsFolders: { type: "boolean", default: false },
      projectTooling: { type: "enum", default: "ask", values: ["ask", true, false] },
      inDistro: { type: "string-list", default: [] }
    }
  },
  "directory-picker-wsl": {
    replaces: "directory-picker",
    keys: {
      preferredDistro: { type: "string", default: "" },
      includeHostHome: { type: "boolean", default: true },
      maxEntries: { type: "integer", default: 1e3, min: 1 },
      distroCacheMs: { type: "integer", default: 5e3, min: 0 }
    }
  },
  "subprocess-wsl": {
    keys: {
      distro: { type: "string", default: "" },
      shell: { type: "string", default: "" },
      loginShell: { type: "boolean", default: true },
      wslPath: { type: "string", default: "wsl.exe" },
      hostCwd: { type: "string", default: "" },
      forwardEnv: { type: "string-list", default: [] }
    }
  },
  "win-bash": {
    keys: {
      timeoutMs: { type: "integer", default: 3e5, min: 1e3, max: 36e5 },
      maxStdoutBytes: { type: "integer", default: 131072, min: 1024, max: 1048576 },
      maxStderrBytes: { type: "integer", default: 32768, min: 1024, max: 524288 },
      enableRunInBackground: { type: "boolean", default: true },
      description: { type: "string", default: "" },
      syncWithLiangShen: { type: "boolean", default: false },
      replacePwsh: { type: "boolean", default: true },
      payloadArchive: { type: "string", default: "" }
    }
  },
  "posix-command": { keys: {} },
  "posix-page": { keys: {} }
};

export {
  ROW_KEYS
};
//# sourceMappingURL=chunk-generated-row-keys.js.map
