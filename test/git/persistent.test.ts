import { afterAll, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'

const bed = await createBed()
afterAll(() => bed.dispose())

test('a persistent shell in a subfolder records an upstream, is refused in time, and waits for no editor', async () => {
  bed.distro.sh(`set -e; git config --global user.name Dev; git config --global user.email dev@example.test
echo 'export GIT_EDITOR="sleep 600 #"' >>.profile
git init -qb main mono; cd mono; git remote add origin /tmp/origin.git; mkdir web
touch web/a; git add .; git commit -qm first; git switch -qc outer; touch top; git add .; git commit -qm outer; git switch -q main`)
  const web = await bed.web()
  const session = await web.createSession({ agentPreset: 'minimal', cwd: bed.distro.hostPath('/home/dev/mono/web') })
  const commands = [
    'git init -q --bare /tmp/origin.git && git commit -q --amend && git push -qu origin main && git status -sb',
    'git switch outer',
    'git config core.fsmonitor x',
    'git status -sb',
  ]
  const { texts } = await web.prompt(session, [
    ...commands.map((command) => ['bash', { command }]),
    // The user links a file between two commands.
    () => (bed.distro.sh('echo good >store; ln store mono/web/linked'), ['bash', { command: 'echo changed >>linked; cat ~/store' }]),
  ])
  expect(texts).toEqual([
    expect.stringMatching(/^## main...origin\/main\s*$/),
    expect.stringMatching(/sandbox: denied a write to \/home\/dev\/mono\/top\. .*\/posix allow \/home\/dev\/mono`/),
    expect.stringMatching(/Not recorded: core.fsmonitor[^]*sandbox: denied/),
    expect.stringMatching(/^## main...origin\/main\s*$/),
    expect.stringMatching(/^good\n\[sandbox note: 1 file/),
  ])
})
