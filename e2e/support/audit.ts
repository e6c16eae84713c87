// What is asked of every screen. Each check gives its findings in words, and none when all is well.
import type { Page } from '@playwright/test'
import axe from 'axe-core'

const MOST_TAB_STOPS = 400
/** The timeline's markers have j and n, and a practice game's story the arrows. */
const BY_OWN_KEY = '[data-testid=marker], [data-testid=game-story] p'

const MILD_RULES = axe._audit.rules.filter(({ impact }) => /minor|moderate/.test(impact)).map(({ id }) => id)
/** These take half of axe's time, and ask only about styles that no zoom changes. */
export const STYLE_RULES = ['color-contrast', 'avoid-inline-spacing']

export async function seriousViolations(page: Page, leftOut: string[] = []): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  return page.evaluate(
    async (rules) => {
      // The only frames are previews of paper, which run no script and so cannot answer axe.
      const options = { rules, iframes: false, preload: false, selectors: false, resultTypes: ['violations'] }
      const { violations } = await window.axe.run(options)
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id} at ${html}: ${failureSummary}`),
      )
    },
    Object.fromEntries([...MILD_RULES, ...leftOut].map((id) => [id, { enabled: false }])),
  )
}

/** Words that no scrolling brings into view, and a screen that scrolls sideways. An ellipsis is taken as meant. */
export const clippings = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const AXES = [
      ['overflowX', 'left', 'right'],
      ['overflowY', 'top', 'bottom'],
    ]

    function isCut(text, [overflow, start, end]) {
      const range = document.createRange()
      range.selectNodeContents(text)
      let box = range.getBoundingClientRect()
      // A line's box is taller than its letters.
      const slack = overflow === 'overflowX' ? 1 : parseFloat(getComputedStyle(text.parentElement).fontSize) / 4
      const sticksOut = (frame) => box[start] < frame[start] - slack || box[end] > frame[end] + slack
      for (let element = text.parentElement; element !== document.body; element = element.parentElement) {
        const style = getComputedStyle(element)
        if (style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none') return false
        const frame = element.getBoundingClientRect()
        if (/auto|scroll/.test(style[overflow])) {
          // Nothing scrolls back beyond the start.
          if (box[start] + (start === 'left' ? element.scrollLeft : element.scrollTop) < frame[start] - slack)
            return true
          box = frame
        } else if (style[overflow] !== 'visible' && sticksOut(frame)) return true
        if (style.position === 'fixed') break
      }
      return sticksOut({ left: 0, top: 0, right: innerWidth, bottom: innerHeight })
    }

    const found = []
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const { parentElement: parent, textContent: words } = text
      if (!words.trim() || parent.closest('.visually-hidden, option, textarea, svg')) continue
      if (!parent.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) continue
      if (AXES.some((axis) => isCut(text, axis))) found.push(`"${words.trim()}" is cut off`)
    }
    for (const screen of document.querySelectorAll('html, main, dialog[open] .body')) {
      if (screen.scrollWidth > screen.clientWidth + 1) found.push(`${screen.tagName} scrolls sideways`)
    }
    return found
  })

/** With the whole table in sight, so is the whole of its sentence or question. */
export const sentenceAway = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].find((it) => it.checkVisibility({ checkVisibilityCSS: true }))
    const table = shown('[data-testid=table]')
    const sentence = shown('[data-testid=caption], [data-testid=prompt] p') ?? shown('[data-question][tabindex]')
    if (!table || !sentence) return []
    for (const part of [sentence, table]) part.scrollIntoView({ block: 'nearest' })
    const { top, bottom } = (table.closest('dialog') ?? table.closest('main')).getBoundingClientRect()
    const isAway = (part) =>
      part.getBoundingClientRect().top < top - 1 || part.getBoundingClientRect().bottom > bottom + 1
    return [table, sentence].some(isAway) ? ['the table and its sentence are not in sight together'] : []
  })

/** Controls that a finger would miss. Links within a sentence are let off, and the table's cards have their own test. */
export const smallTargets = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const controls = document.querySelectorAll('a, button, input, select, summary')
    return [...controls].flatMap((control) => {
      const { display, pointerEvents } = getComputedStyle(control)
      if (display === 'inline' || pointerEvents === 'none' || control.closest('[data-testid=table]')) return []
      if (!control.checkVisibility({ checkVisibilityCSS: true }) || control.closest('.visually-hidden')) return []
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect()
      return Math.min(width, height) < 43.5 ? [`${control.outerHTML.slice(0, 120)} is small`] : []
    })
  })

/** Goes once round the screen with Tab. Each control must be reached, and show that it has the focus. */
export async function keyboardGaps(page: Page): Promise<string[]> {
  const draws = () => page.locator('[data-draws]').evaluateAll((all) => all.map((it) => it.dataset.draws).join())
  // A table that is playing reorders its cards under the walk, so only a walk over a still one can find fault.
  for (let tries = 1; ; tries++) {
    const before = await draws()
    const gaps = await tabRound(page)
    if (gaps.length === 0 || tries === 30 || (await draws()) === before) return gaps
  }
}

async function tabRound(page: Page): Promise<string[]> {
  const round = await page.evaluateHandle((byOwnKey) => {
    const hasHand = (element) => getComputedStyle(element).cursor === 'pointer'
    const isControl = (element) =>
      element.matches('a, button, input, select, textarea') || (hasHand(element) && !hasHand(element.parentElement))
    const screen = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const controls = [...screen.querySelectorAll('*')].filter((it) => isControl(it) && !it.closest(byOwnKey))
    return { began: document.activeElement, controls, reached: new Set(), unlit: [] }
  }, BY_OWN_KEY)

  for (let presses = 0, isBack = false; !isBack && presses < MOST_TAB_STOPS; presses++) {
    await page.keyboard.press('Tab')
    isBack = await round.evaluate(({ reached, unlit }) => {
      const focused = document.activeElement
      if (focused === document.body) return false
      // A date box takes a press for each of its parts.
      if (reached.has(focused)) return !focused.matches('[type=date]')
      reached.add(focused)
      if (getComputedStyle(focused).outlineStyle === 'none') unlit.push(focused)
      return false
    })
  }

  const gaps = await round.evaluate(({ began, controls, reached, unlit }) => {
    const nameOf = (element) => element.outerHTML.slice(0, 160)
    // Arrow keys move within a group that has one stop for Tab.
    const groupOf = (element) =>
      element.closest('[role=tablist], [role=radiogroup], [role=slider], [data-testid=moves]') ?? element
    const leadsTo = (stop, control) =>
      groupOf(control).contains(stop) || (control.type === 'radio' && control.name === stop.name)
    const isLive = (control) =>
      control.checkVisibility({ checkVisibilityCSS: true }) && !control.closest(':disabled, [inert]')
    const missed = controls.filter((control) => isLive(control) && ![...reached].some((stop) => leadsTo(stop, control)))
    document.activeElement.blur()
    began.focus({ preventScroll: true })
    return [
      ...missed.map((element) => `Tab never reaches ${nameOf(element)}`),
      ...unlit.map((element) => `no focus ring on ${nameOf(element)}`),
    ]
  })
  await round.dispose()
  return gaps
}
