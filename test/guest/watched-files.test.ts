import { writeFileSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { diskOf } from '../../runtime-src/guest/linux/disk.ts'
import { WatchedFiles } from '../../runtime-src/guest/secrets/watched-files.ts'
import { scratchFolder } from '../shell/linux-bash.ts'

it('reads a folder again after a passing fault, though the folder has not changed', async () => {
  const folder = scratchFolder()
  writeFileSync(`${folder}/key.pem`, '')
  // A folder that has only just changed is read again anyway.
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000)
  onTestFinished(() => later.mockRestore())
  vi.spyOn(diskOf(folder), 'readdir').mockRejectedValueOnce(Object.assign(new Error('too many open files'), { code: 'EMFILE' }))
  const files = new WatchedFiles()
  expect(await files.names(folder)).toBeUndefined()
  await files.refresh()
  expect(await files.names(folder)).toEqual(['key.pem'])
})
