import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { HARNESS_VERSIONS } from '../../../generated/harness.ts'
import type { Bed } from '../../bed/bed.ts'
import { checkout } from '../../bed/cache.ts'
import { readRows, type Row } from '../../bed/layer.ts'
import type { StandIn } from './index.ts'

/** The ids of the versions that cannot be installed. */
export const STAND_INS = HARNESS_VERSIONS.filter(({ status }) => status === 'read').map(({ id }) => id)

/** Rows for a bed's `patch`. The plugin's rows wait for the stand-in. */
export function standInLayer(bed: Bed, standIn: StandIn): Row[] {
  const path = join(checkout, 'test/compat/stand-in/index.ts')
  const { windows } = bed.lane
  const name = pathToFileURL(windows?.windowsPath(path) ?? path, { windows: windows !== undefined }).href
  const ours = readRows(join(checkout, 'generated/cordis.patch.yml')).filter((row) => String(row.name).startsWith('dsh-posix-env/'))
  return [{ insert: [{ id: 'stand-in', name, config: { ...standIn } }] }, ...ours.map(({ id }) => ({ id, inject: ['standIn'] }))]
}
