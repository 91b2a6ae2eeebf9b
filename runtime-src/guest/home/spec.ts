import { CACHES } from '../../../generated/caches.ts'
import type { CachesFile } from '../../../generated/spec/caches.ts'

export const SPEC = CACHES as unknown as Required<CachesFile>

export type Tool = CachesFile['tools'][number]

export const CACHE_VARIABLE: RegExp = new RegExp(SPEC.home.cacheVariables, 'i')
export const CACHE_NAME: RegExp = new RegExp(SPEC.home.cacheNames, 'i')
export const SCRATCH_NAME: RegExp = new RegExp(SPEC.home.scratchNames, 'i')
export const FILE_NAME: RegExp = new RegExp(SPEC.home.fileNames, 'i')
