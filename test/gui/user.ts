// What a user does in the harness's page, in English.
import type { Locator, Page } from 'playwright-core'
import type { Model, Script, Step } from '../bed/model.ts'

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true }).last()
}

export function userOf(page: Page, model: Model) {
  const [chip, panel, box] = [
    page.locator('.posix-chip'),
    page.getByRole('dialog'),
    page.locator('[data-composer-input][contenteditable=true]'),
  ]

  async function click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await button(page, name).click()
  }

  /** Deletes what was typed. Playwright's own `clear` selects through the DOM, which the editor may notice too late. */
  async function clear(): Promise<void> {
    await box.press('ControlOrMeta+a')
    await box.press('Backspace')
    await box.filter({ hasNotText: /\S/ }).waitFor()
  }

  async function send(line: string): Promise<void> {
    await box.fill(line)
    await box.press('Enter')
  }

  return {
    page,
    chip,
    panel,
    box,
    click,
    clear,
    send,
    see: (text: string | RegExp, timeout?: number) => page.getByText(text).last().waitFor({ timeout }),
    section: (name: string) => panel.getByRole('region', { name, exact: true }),

    /** Pastes a path into the picker. */
    async browseTo(path: string): Promise<void> {
      await click('Edit path')
      await page.keyboard.press('ControlOrMeta+a')
      await page.keyboard.insertText(path)
      await page.keyboard.press('Enter')
    },

    /** Sends a prompt, and waits for the end of the model's script. */
    async play(steps: Step[], more: Partial<Pick<Script, 'prompt' | 'reply'>> = {}): Promise<Script> {
      const script = Object.assign(model.script(steps), more)
      await send(script.prompt)
      await script.played()
      return script
    },
  }
}
