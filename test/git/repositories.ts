import { need } from '../bed/cache.ts'
import type { DistroOptions } from '../bed/distro.ts'
import type { GroupOptions } from '../providers/group.ts'
import { mountShared, type TestSession } from '../providers/mount.ts'

need('apt:git')

const SETTINGS = `git config --global user.name Dev; git config --global user.email dev@example.test
git config --global init.defaultBranch main; git config --global protocol.file.allow always; git config --global advice.detachedHead false`

// `inner` changes only web/, and `outer` changes a file beside it too.
const ORIGIN = `git init -q seed && cd seed && mkdir web && echo 1 >web/a && echo 1 >top && git add . && git commit -qm first
git switch -qc inner && echo 1 >web/inner && git add . && git commit -qm inner --author 'Other <other@example.test>'
git switch -qc outer main && echo 2 >top && echo 2 >web/a && git commit -qam outer && git switch -q main`

const CLONE = 'git clone -q ~/seed'
const SUBMODULE = 'git init -q super && git -C super submodule -q add ~/seed libs/tree && git -C super commit -qm sub'

/** How each layout is made, where its working tree lies, and its repository's git folder. */
export const LAYOUTS = {
  'repository': { make: `${CLONE} tree`, top: 'tree', common: 'tree/.git' },
  'submodule': { make: SUBMODULE, top: 'super/libs/tree', common: 'super/.git/modules/libs/tree' },
  'worktree': {
    make: `${CLONE} repo && cd repo && git switch -qc parked && git worktree add -q ../tree main && git worktree add -q ../other`,
    top: 'tree',
    common: 'repo/.git',
  },
  'worktree of a bare repository': {
    make: `${CLONE} repo && mv repo/.git bare.git && cd bare.git && git config core.bare true && git worktree add -qf ../tree main && git symbolic-ref HEAD refs/heads/none`,
    top: 'tree',
    common: 'bare.git',
  },
}

type Result = Awaited<ReturnType<TestSession['run']>>

/** All that the model reads of a result. */
export async function said(result: Result | Promise<Result>) {
  const { stdout, stderr } = await result
  return stdout.text + stderr.text
}

/** A distro in which each test makes repositories of its own. */
export async function mountGit(distros: DistroOptions = {}, shell: GroupOptions['shell'] = {}) {
  const user = distros.defaultUser ?? 'dev'
  const mounted = await mountShared({ distros, shell })
  const { session } = mounted
  const distro = { sh: (script: string) => mounted.distro.sh(script, { user }) }
  distro.sh(`set -e; ${SETTINGS}; ${ORIGIN}`)
  const home = distro.sh('printf %s ~')
  let made = 0

  function layout(name: keyof typeof LAYOUTS, subfolder = '', setup = '', parent = home) {
    const base = `${parent}/case ${++made}`
    const [top, common] = [`${base}/${LAYOUTS[name].top}`, `${base}/${LAYOUTS[name].common}`]
    /** As the user, in the root of the working tree. */
    const outside = (script: string) => distro.sh(`set -e; cd '${top}'; ${script}`)
    distro.sh(`set -e; mkdir '${base}'; cd '${base}'; ${LAYOUTS[name].make}`)
    if (setup) outside(setup)
    const open = (folder = top + subfolder) => session('workspace-write', folder)
    return { base, top, common, outside, open, ...open() }
  }

  /** A workspace without a repository, in a folder of its own. */
  function emptyWorkspace(setup = ':') {
    const top = `${home}/case ${++made}/workspace`
    const outside = (script: string) => distro.sh(`set -e; mkdir -p '${top}'; cd '${top}'; ${script}`)
    outside(setup)
    return { top, outside, ...session('workspace-write', top) }
  }
  return { ...mounted, home, layout, emptyWorkspace }
}
