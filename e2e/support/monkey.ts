import type { Page } from '@playwright/test'
import type { Random } from '../../src-main/engine'

const CONTROLS = 'a, button, input, textarea, summary, [role=slider], [role=tab]'
/** These drop notes on purpose, shut the monkey out, or would listen on a real network. */
const SPARED = ['undo', 'delete-branch', 'empty-bin', 'lock', 'wifi-switch'].map((id) => `[data-testid=${id}]`).join()
const KEYS = [
  ...['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End'],
  ...['Enter', 'Enter', 'Space', 'Escape', 'Tab', 'Shift+Tab', 'Shift+N', 'Shift+J', 'Backspace', 'Control+z'],
  ...'123456bcccdhjnpqrsuwx?/',
]
const WORDS = [
  'b7',
  '水牛7',
  'g3 n1',
  '7 8 9 10',
  '<img src=x onerror=alert(1)>',
  '[[tiger.hunt]]',
  '許功蓋',
  '-1',
  '😀',
]

/** Clicks and types at random, without waiting for anything. */
export class Monkey {
  /** Each note gets a character of its own, which later typing can move but not split. */
  readonly written: string[] = []

  constructor(
    private readonly page: Page,
    private readonly random: Random,
  ) {}

  /** Does one thing, and says what. */
  async act(): Promise<string> {
    const focus = await this.page.evaluate((spared) => {
      const focused = document.activeElement
      if (focused.matches('[data-testid=note-box]')) return 'note'
      return focused.matches(spared) ? 'spared' : focused.matches('input, textarea') ? 'box' : 'other'
    }, SPARED)
    const roll = this.random.below(100)
    if (focus === 'note' && roll < 50) return this.writeNote()
    if (focus === 'box' && roll < 30) return this.type(this.random.pick(WORDS))
    return focus === 'note' || focus === 'spared' || roll >= 45 ? this.click() : this.press()
  }

  private async writeNote(): Promise<string> {
    const sign = String.fromCodePoint(0x3400 + this.written.length)
    const box = await this.page.evaluateHandle(() => document.activeElement.closest('[data-testid=note-box]'))
    // A double click may have selected words, which typing would rightly replace.
    await this.page.keyboard.press('Control+End')
    const done = await this.type(sign)
    // An earlier click may take effect just now, and the box be gone before the key.
    if (await box.evaluate((it, sign) => it?.value.includes(sign), sign)) this.written.push(sign)
    return done
  }

  private async type(words: string): Promise<string> {
    await this.page.keyboard.insertText(words)
    return `type ${words}`
  }

  private async press(): Promise<string> {
    const key = this.random.pick(KEYS)
    await this.page.keyboard.press(key)
    // What is undone and done again must all come back.
    if (key === 'Control+z') await this.page.keyboard.press('Control+y')
    return `press ${key}`
  }

  private async click(): Promise<string> {
    const [nth, across, down, blind] = [1, 2, 3, 4].map(() => this.random.below(1000) / 1000)
    const aim = await this.page.evaluate(
      ([controls, spared, nth, across, down, blind]) => {
        const screen = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main')
        const all = [...screen.querySelectorAll(controls)].filter((it) => !it.disabled && it.checkVisibility())
        // The cards would otherwise get most clicks, and the few that can be picked hardly any.
        const apt = all.filter((it) => !it.matches('[data-zone]:not([data-pickable])'))
        const among = blind < 0.1 ? [] : blind < 0.2 ? all : apt
        const target = among[Math.floor(nth * among.length)] ?? document.body
        target.scrollIntoView({ block: 'nearest' })
        const { left, top, width, height } = target.getBoundingClientRect()
        const [x, y] = [left + across * width, top + down * height]
        const hit = document.elementFromPoint(x, y)
        const name = (hit?.closest(controls) ?? hit)?.outerHTML.slice(0, 120)
        return hit && !hit.closest(`${spared}, select`) ? { x, y, name } : undefined
      },
      [CONTROLS, SPARED, nth, across, down, blind],
    )
    if (!aim) return this.click()
    await this.page.mouse.click(aim.x, aim.y)
    return `click ${aim.name}`
  }
}
