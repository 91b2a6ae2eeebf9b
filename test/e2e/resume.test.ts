import { afterAll, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { guestOf } from '../providers/probes.ts'

const bed = await createBed()
afterAll(() => bed.dispose())
const bash = (command: string) => ['bash', { command, description: 'check' }] as [string, object]

test("a session's model is told once that its servers or its /tmp are gone, and one that had neither is told nothing", async () => {
  let web = await bed.web()
  const [withServer, plain] = [await web.createSession(), await web.createSession()]
  const twice = async (session: string) => (await web.prompt(session, [bash('echo one'), bash('echo two')])).texts
  await web.prompt(withServer, [bash('echo note >/tmp/note; sleep 900 >/dev/null 2>&1 &')])
  expect(await twice(plain)).toEqual(['one\n', 'two\n'])

  bed.distro.sh(`kill -KILL ${guestOf(bed.distro)}`)
  await expect.poll(() => bed.distro.processes()).toEqual([])
  expect(await twice(withServer)).toEqual([expect.stringMatching(/servers .* are gone. \/tmp .* is kept/), 'two\n'])

  await web.stop()
  web = await bed.web()
  expect(await twice(withServer)).toEqual([expect.stringMatching(/resumed: \/tmp .* empty/), 'two\n'])
  expect(await twice(plain)).toEqual(['one\n', 'two\n'])
})
