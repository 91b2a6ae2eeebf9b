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
