import type { FC } from 'react'

export interface SlotOptions {
  name: string
  /** For a slot that lists its entries. */
  id?: string
  order?: number
  /** For a slot that shows the entry of one key. */
  key?: string
}

/** The page's registry of the places that plugins fill. */
export interface Slots {
  /** Calls `register` whenever the slot has been declared. */
  inject(name: string, register: () => () => void): void
  register<Props>(options: SlotOptions, component: FC<Props>): () => void
  entries(name: string): readonly { options: Omit<SlotOptions, 'name'>; component: unknown }[]
  subscribe(name: string, changed: () => void): () => void
}
