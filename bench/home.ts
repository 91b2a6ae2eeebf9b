// The conditions of every row: a home with twenty secrets and forty hidden folders, and a large layer over it.
import { equal, notEqual } from 'node:assert/strict'
import { quote } from '../runtime-src/base/quote.ts'
import type { Rig } from './rig.ts'

const SECRETS = `.ssh/id_ed25519 .ssh/id_rsa .gnupg/private-keys-v1.d/a.key .git-credentials .netrc .aws/credentials .kube/config
  .config/gh/hosts.yml .config/gcloud/credentials.db .azure/msal_token_cache.json .docker/config.json .pgpass .my.cnf .pypirc
  .cargo/credentials.toml .vault-token .password-store/a.gpg .claude/.credentials.json .codex/auth.json .bash_history`.split(/\s+/)
const HIDDEN_FOLDERS = 40

/** Runs in the sandbox, so it uses nothing of this module. */
function fillCache(files: number): void {
  const fs = require('node:fs')
  for (let n = 0; n < files; n++) {
    const folder = `${process.env.HOME}/.cache/bench/${Math.floor(n / 10_000)}/${Math.floor(n / 100)}`
    if (n % 100 === 0) fs.mkdirSync(folder, { recursive: true })
    fs.closeSync(fs.openSync(`${folder}/${n}`, 'w'))
  }
}

/** Only in the test bed. On Windows the home is the user's own, and is measured as it is. */
export async function crowdHome({ standIn, ours }: Rig, layerFiles: number): Promise<void> {
  if (standIn === undefined) return
  standIn.distro.sh(`for file in ${SECRETS.join(' ')}; do mkdir -p "$(dirname $file)"; echo made-up >$file; done
    mkdir -p .cache .local/share .npm
    for n in $(seq $(find . -mindepth 1 -maxdepth 1 -type d -name '.*' | wc -l) ${HIDDEN_FOLDERS - 1}); do mkdir .tool-$n; echo text >.tool-$n/state; done`)
  await ours.bash(`node -e ${quote(`(${fillCache})(${layerFiles})`)}`)
  notEqual((await ours.bash('cat ~/.aws/credentials || true')).stdout.text, 'made-up\n', 'a secret is not hidden')
  equal(standIn.distro.sh('ls .cache'), '', 'the real home has changed')
}
