/** Root needs no user namespace, and so sees every file's true owner. */
export function isRoot(): boolean {
  return process.getuid!() === 0
}

/** The user's `XDG_RUNTIME_DIR`, as systemd names it. */
export function runtimeFolder(): string {
  return `/run/user/${process.getuid!()}`
}
