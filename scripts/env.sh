# Sourced by the other scripts: where things are, and the Node and pnpm that scripts/setup installs.
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${DSH_POSIX_ENV_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dsh-posix-env}
export DSH_POSIX_ENV_CACHE=$cache
export PATH=$cache/tools/node24/bin:$cache/pnpm/bin:$PATH:/usr/sbin:/sbin

# Keeps the environment, so that the cache and the package managers' settings stay the user's.
as_root() {
  if ((EUID == 0)); then "$@"; else sudo --preserve-env env "PATH=$PATH" "$@"; fi
}
