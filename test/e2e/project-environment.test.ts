import { afterAll, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { need } from '../bed/cache.ts'
import type { Call } from '../bed/model.ts'
import { bash } from './calls.ts'

for (const part of ['apt:direnv', 'conda:fnm']) need(part)

const bed = await createBed({ patch: [{ id: 'wsl-shell', config: { loginTimeoutMs: 60_000 } }] })
afterAll(() => bed.dispose())
const { distro } = bed
distro.sh(`echo 'PATH=/opt/tools/fnm/bin:$PATH; eval "$(fnm env --use-on-cd --shell bash)"; eval "$(direnv hook bash)"' >>.bashrc
  for v in 18 20; do bin=.local/share/fnm/node-versions/v$v.0.0/installation/bin; mkdir -p $bin; echo "echo v$v" >$bin/node; chmod +x $bin/node; done
  cd project; echo 18 >.nvmrc; mkdir bin; echo 'PATH_add bin; touch /var/tmp/escaped 2>/dev/null; export APP_MODE=staging' >.envrc; direnv allow`)
const web = await bed.web()
const escaped = () => distro.trySh('test -e /var/tmp/escaped').status === 0

test("an approved call gets the project's settings and Node, and is told what it does not get", async () => {
  web.onApproval = () => 'allowed-once'
  const show = 'node; echo $APP_MODE; [[ $PATH == *project/bin* ]] || echo not on PATH'
  const approved = bash(`touch ~/outside; cd .; ${show}`, {
    sandbox_permissions: 'danger-full-access',
    justification: 'the test asks for it',
  })
  const { texts } = await web.prompt(await web.createSession(), [bash(show), approved])
  expect(texts).toEqual(['v18\nstaging\n', expect.stringMatching(/^v18\nstaging\nnot on PATH\n[^]*project\/bin on PATH/)])
  expect([distro.sh('ls outside'), escaped()]).toEqual(['outside\n', false])
})

test('a persistent shell follows the files between its commands, as a terminal does', async () => {
  const run = (command: string): Call => ['bash', { command }]
  const show = run('echo "$? $(node) <$APP_MODE>"')
  const { texts } = await web.prompt(await web.createSession({ agentPreset: 'minimal' }), [
    show,
    run('set -u; echo 20 >.nvmrc; (exit 3)'),
    show,
    run('fnm use 18; rm .envrc'),
    show,
  ])
  expect([texts[0], texts[2], texts[4]].map((text) => text?.trim())).toEqual(['0 v18 <staging>', '3 v20 <staging>', '0 v18 <>'])
  expect(escaped()).toBe(false)
})
