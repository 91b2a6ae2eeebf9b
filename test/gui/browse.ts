import type { DirectoryListing } from '@deepseek-ai/dsh-host-directory-picker'
import type { Web } from '../bed/web.ts'

/** The picker, as the browser calls it. */
export function browse(web: Web) {
  return {
    list: (path?: string): Promise<DirectoryListing> => web.call('host.listDirectory', { path }),
    create: async (path: string, name: string): Promise<string> => (await web.call('host.createDirectory', { path, name })).path,
  }
}

export const names = ({ entries }: DirectoryListing) => entries.map(({ name }) => name)
