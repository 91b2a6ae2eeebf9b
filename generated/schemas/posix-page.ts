// Generated from spec/rows/posix-page.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, ROW_ID } from '../config/posix-page.ts'

export type Config = Resolved

export const Config: z<Partial<Resolved>, Config> = z.object({})

/** What `warnUnknownKeys` needs. */
export const ROW = { id: ROW_ID, keys: {} }
