import { roundWords, say } from '@shared/text/text'
import { roundSpans } from '@shared/game/timeline'
import { Markup } from '@shared/text/html'
import type { PictureBook } from './picture-book'
import type { Story } from './story'

/** Runs in the exported page. It shows only what the page already holds, and never parses a user's words. */
export const STEPPER_SCRIPT = `
const stepper = document.querySelector('.stepper')
const part = (selector) => stepper.querySelector(selector)
const { placed, pictures, starts } = JSON.parse(document.getElementById('pictures').textContent)
const items = [...document.querySelectorAll('.steps > li')]
const last = items.length - 1
const slider = part('input')
const copies = (nodes) => [...nodes].map((node) => {
  const copy = node.cloneNode(true)
  if (copy.id) copy.removeAttribute('id')
  return copy
})
let at = 0

function show(index) {
  at = Math.max(0, Math.min(last, index))
  const item = items[at]
  const round = item.closest('.round')
  const place = round.querySelector('h2').textContent + ' · ' + (at + 1) + ' / ' + items.length
  const roundNotes = starts.includes(at) ? round.querySelector('.round-notes').children : []
  part('.table svg').innerHTML = pictures[at].map((layer) => placed[layer]).join('')
  part('.place').textContent = place
  part('.step').replaceChildren(...copies(item.children), ...copies(roundNotes))
  part('.applied').replaceChildren(...copies(item.dataset.rules.split(' ').map((id) => document.getElementById(id))))
  slider.value = at
  slider.setAttribute('aria-valuetext', place)
}

const moves = {
  'back-round': () => starts.filter((start) => start < at).pop() || 0,
  'back-step': () => at - 1,
  'next-step': () => at + 1,
  'next-round': () => starts.find((start) => start > at) || last,
}
const keys = { ArrowLeft: 'back-step', ArrowRight: 'next-step' }

for (const button of stepper.querySelectorAll('button')) button.onclick = () => show(moves[button.dataset.go]())
slider.oninput = () => show(Number(slider.value))
document.onkeydown = (event) => {
  if (!keys[event.key] || event.altKey || event.metaKey || event.target === slider) return
  event.preventDefault()
  show(moves[keys[event.key]]())
}
items.forEach((item, index) => {
  item.querySelector('.told').onclick = () => {
    show(index)
    stepper.scrollIntoView()
  }
})
show(0)
stepper.hidden = false
document.body.classList.add('stepping')
`

const BUTTONS = [
  ['back-round', '«', say('Previous round', '上一回合')],
  ['back-step', '‹', say('Previous step', '上一步')],
  ['next-step', '›', say('Next step', '下一步')],
  ['next-round', '»', say('Next round', '下一回合')],
] as const

/** The player at the top of the page. It stays hidden where scripts do not run. */
export function stepperSection(story: Story, book: PictureBook): Markup {
  const { html, moments } = story
  const pictures = moments.map((_, index) => book.layersOf(index))
  const starts = roundSpans(moments).map(({ first }) => first)
  // Only numbers and our own <use> tags, so nothing in it can end the script element.
  const data = JSON.stringify({ placed: book.placed.map((tag) => tag.replaceAll('"', "'")), pictures, starts })
  return html`<section class="stepper" hidden>
      <div class="table">${book.pictureOf(0)}</div>
      <div class="caption" aria-live="polite">
        <p class="place fine">${roundWords(1)}</p>
        <div class="step"></div>
      </div>
      <div class="controls">
        <input type="range" min="0" max="${moments.length - 1}" value="0" aria-label="${say('Step', '步驟')}" />
        ${BUTTONS.map(([go, sign, label]) => html`<button type="button" data-go="${go}" aria-label="${label}" title="${label}">${sign}</button>`)}
      </div>
      <div class="applied"></div>
    </section>
    ${new Markup(`<script type="application/json" id="pictures">${data}</script>`)}`
}
