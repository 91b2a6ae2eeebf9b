import type { DirectoryListing } from '@deepseek-ai/dsh-host-directory-picker'
import type { Web } from '../bed/web.ts'

/** The picker, as the browser calls it. */
export function browse(web: Web) {
  return {
    list: (path?: string): Promise<DirectoryListing> => web.call('directoryPicker/list', { path }),
    create: (path: string, name: string): Promise<string> => web.call('directoryPicker/createDirectory', { path, name }),
    open: (path: string) => web.call('workspace/create', { request: { path } }),
  }
}

export const names = ({ entries }: DirectoryListing) => entries.map(({ name }) => name)

/** The picker's first page does not wait long for `wsl.exe`, so on a busy machine it may lack the distros at first. */
export async function untilListed(web: Web, distro: string): Promise<void> {
  for (let tries = 0; tries < 60; tries++) if (names(await browse(web).list()).includes(distro)) return
  throw new Error(`The picker never listed ${distro}.`)
}
