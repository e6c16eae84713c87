import { SPECIES_WORDS } from '../../words/names'
import { hasPenalties, isStandIns } from '../../game/card-set'
import { NUMBERED_SPECIES } from '../../settings/card-set-draft'
import { PLANT_KINDS } from '../../game/cards'
import { html } from '../../text/html'
import { STAND_IN_NOTICE } from '../../words/rulebook'
import { MAX_PLAYERS } from '../../game/seats'
import { say, type Text } from '../../text/text'
import { printedNumbers } from './card-numbers'
import { a4, documentOf, heading, icon, type Printout } from './page'
import { shown } from '../../text/edition'

export const SCORE_TITLE = say('Score sheet', '計分表')

const STYLE = `${a4('landscape')}
  body { font-size: 8pt; }
  header { display: flex; gap: 6mm; align-items: end; margin-bottom: 2mm; }
  header p { flex: 1; border-bottom: 0.25mm solid; }
  table { width: calc(100% - 0.4mm); margin-bottom: 1.5mm; border-collapse: collapse; table-layout: fixed; }
  th, td { border: 0.3mm solid #55492f; }
  thead th, tfoot th, tfoot td { height: 9mm; }
  thead th { background: #f1f7ec; }
  thead .seat { padding: 0.5mm 1mm; font-weight: 500; text-align: start; vertical-align: top; }
  tbody th { font-size: 1.7em; }
  .lines { display: grid; grid-template-rows: repeat(3, 5.5mm); color: #6f6242; font-size: 0.85em; }
  .lines > * { display: flex; align-items: center; padding-left: 0.8mm; }
  .lines > * + * { border-top: 0.15mm dotted #94845c; }
  .points { align-self: stretch; width: 10mm; margin-left: auto; padding-left: 0.6mm; border-left: 0.15mm solid #94845c; background: #fff8df; }
  footer { font-size: 0.9em; }
`

const HOW = say(
  'Seats go clockwise from the first leader. Write only the plants newly turned, and after a bat its target. Copy the sheet into Games › Enter a game to replay and review it.',
  '座位從第一位起始玩家開始順時鐘填。植物只記新翻出來的；蝙蝠後面寫上牠停在誰身上。照這張表輸入「牌局 › 記錄牌局」，就能重播與覆盤。',
)

const times = <Value>(count: number, make: (number: number) => Value): Value[] =>
  Array.from({ length: count }, (_, i) => make(i + 1))

/** It asks for the facts of a round in the order that game entry does. */
export const scoreSheet: Printout = ({ cards, options }, language) => {
  const t = (text: Text) => shown(text, language)
  const plants = html`<td><div class="lines">${PLANT_KINDS.map((kind) => html`<p>${icon(kind)}</p>`)}</div></td>`
  const play = html`<td>
    <div class="lines">
      <p>${t(say('up', '明'))}</p>
      <p>${t(say('down', '暗'))}</p>
      <p>${t(say('takes', '吃'))}<span class="points">${hasPenalties(cards) ? '±' : '+'}</span></p>
    </div>
  </td>`
  const numbers = NUMBERED_SPECIES.map(
    (species) => `${t(SPECIES_WORDS[species])} ${printedNumbers(cards, species, 'strength')}`,
  )

  const body = html`<header>
      ${heading(SCORE_TITLE, language)}
      <p>${t(say('Title', '標題'))}</p>
      <p>${t(say('Date', '日期'))}</p>
    </header>
    <table>
      <thead>
        <tr>
          <th style="width: 12mm">${t(say('Round', '回合'))}</th>
          <th style="width: 36mm">${t(say('Plants turned', '新翻的植物'))}</th>
          ${times(MAX_PLAYERS, (seat) => html`<th class="seat">${t(say(`Player ${seat}, colour`, `玩家 ${seat}、顏色`))}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${times(
          options.rounds,
          (round) =>
            html`<tr>
              <th>${round}</th>
              ${plants}${times(MAX_PLAYERS, () => play)}
            </tr>`,
        )}
      </tbody>
      <tfoot>
        <tr>
          <th colspan="2">${t(say('Total (a tie: most food cards)', '總分（同分比食物卡張數）'))}</th>
          ${times(MAX_PLAYERS, () => html`<td></td>`)}
        </tr>
      </tfoot>
    </table>
    <footer>
      <p>${t(HOW)}</p>
      <p>${numbers.join(' · ')} ${isStandIns(cards) && `— ${t(STAND_IN_NOTICE)}`}</p>
    </footer>`
  return documentOf(SCORE_TITLE, language, STYLE, body)
}
