import { SPECIES_WORDS } from '../../words/names'
import { isGrazer, PLANT_KINDS } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import { html } from '../../text/html'
import { aidAnimals, turnOrder, type AidAnimal } from '../../words/teach/player-aid'
import { say, type Text } from '../../text/text'
import { plantNumbers, printedNumbers } from './card-numbers'
import {
  houseNotes,
  a4,
  credits,
  dietIcons,
  documentOf,
  heading,
  icon,
  refillCounts,
  roomFor,
  ruleText,
  type Printout,
} from './page'
import { shown } from '../../text/edition'

export const AID_TITLE = say('Player aid', '玩家提示卡')

const STYLE = `${a4('portrait')}
  body { display: grid; gap: 2.2mm; font-size: 9pt; }
  :lang(zh-TW) body { font-size: 10pt; line-height: 1.38; }
  h2 { margin-bottom: 1mm; border-bottom: 0.4mm solid #2c7543; }
  .top { display: grid; grid-template-columns: 1.75fr 1fr; gap: 5mm; }
  .side { display: grid; gap: 1.5mm; align-content: start; }
  ol li { display: flex; gap: 2mm; margin-bottom: 1.1mm; }
  .number { flex: none; width: 5mm; height: 5mm; border-radius: 50%; background: #2c7543; color: #fff; line-height: 5mm; text-align: center; }
  .animals { display: grid; grid-template-columns: repeat(3, 1fr); gap: 2mm; }
  .animals li { padding: 1.5mm 2mm; border: 0.25mm solid #c9b88c; border-radius: 2.5mm; }
  .animals li:nth-child(6) { grid-column: span 3; order: 1; }
  .animals li:nth-child(9) { grid-column: span 2; }
  .head { display: flex; gap: 1.5mm; align-items: center; margin-bottom: 0.6mm; }
  .head > .icon { flex: none; width: 11mm; }
  .head > div { flex: 1; }
  .numbers { color: #665839; font-size: 0.92em; word-spacing: 0.15em; }
  .plants { display: grid; gap: 0.5mm; }
  .plants li { display: flex; gap: 1.5mm; align-items: center; }
  .plants .icon { flex: none; }
`

export const playerAid: Printout = (setup, language) => {
  const { cards, options } = setup
  const t = (text: Text) => shown(text, language)
  const rule = (...clauses: ClauseId[]) => html`${t(ruleText(clauses, options))}${houseNotes(clauses, setup, language)}`
  const animals = aidAnimals(options)
  const toldBelow = animals.flatMap(({ clauses }) => clauses)

  function animal({ species, clauses }: AidAnimal) {
    const [strength, meat] = [printedNumbers(cards, species, 'strength'), printedNumbers(cards, species, 'meat')]
    return html`<li>
      <div class="head">
        ${icon(species)}
        <div>
          <h3>${t(SPECIES_WORDS[species])}</h3>
          <p class="numbers">${strength}</p>
          <p class="numbers">${meat && t(say(`meat ${meat}`, `肉 ${meat}`))}</p>
        </div>
        ${dietIcons(species)}
      </div>
      ${rule(...(isGrazer(species) ? [`${species}.eat` as const] : []), ...clauses)}
    </li>`
  }

  const steps = turnOrder(options).map(
    ({ brief, clauses }, i) =>
      html`<li>
        <b class="number">${i + 1}</b>
        <p><b>${t(brief)}${t(say('. ', '。'))}</b>${rule(...clauses.filter((id) => !toldBelow.includes(id)))}</p>
      </li>`,
  )
  const plants = PLANT_KINDS.map(
    (kind) =>
      html`<li>${icon(kind)}<span class="numbers">${plantNumbers(cards, kind, language).join(' · ')}</span></li>`,
  )

  const body = html`${heading(AID_TITLE, language)}
    <div class="top">
      <section>
        <h2>${t(say('Each round', '每個回合'))}</h2>
        <ol>
          ${steps}
        </ol>
      </section>
      <section class="side">
        <h2>${t(say('Plants: all 3 kinds, and at least', '植物：三種都有，而且至少'))}</h2>
        ${refillCounts(language)}
        <p>${rule('plants.harvest-aside')}</p>
        <ul class="plants">
          ${plants}
        </ul>
        <h2>${t(say('The end', '遊戲結束'))}</h2>
        <p>${rule('end.decks', 'end.plants', 'end.winner')}</p>
      </section>
    </div>
    <ul class="animals">
      ${animals.map(animal)}
    </ul>
    ${credits(setup, language)}`
  return documentOf(AID_TITLE, language, STYLE + roomFor(options), body)
}
