import { pictureSvg } from '../art'
import { FONT_FAMILY } from '../art/drawing'
import { isStandIns } from '../../game/card-set'
import type { PlantKind, Species } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import { html, Markup } from '../../text/html'
import type { Options } from '../../game/options'
import { amendmentsTo, clauseWords, RULEBOOK, SOURCE_CREDIT, STAND_IN_NOTICE } from '../../words/rulebook'
import { changedOptions } from '../../words/rulebook/options'
import { PLANTS_NEEDED } from '../../game/seats'
import type { StoreSetup } from '../../settings/store-setup'
import { dietOf } from '../../words/teach/player-aid'
import { say, sentences, type Language, type Text } from '../../text/text'
import { shown } from '../../text/edition'
import { HOUSE_NOTE_MARK, houseNoteOn } from '../../words/rulebook/house-notes'

/** Makes one whole HTML document. */
export type Printout = (setup: StoreSetup, language: Language) => string

const COMMON_STYLE = `
  * { box-sizing: border-box; margin: 0; padding: 0; }
  body { background: #fff; color: #2b2216; font-family: ${FONT_FAMILY}; font-weight: 500; line-height: 1.3; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  h1, h2, h3 { color: #1f4d34; font-weight: 800; line-height: 1.2; }
  h1 { font-size: 2em; }
  h1 small { color: #665839; font-size: 0.65em; margin-left: 0.4em; }
  h2 { font-size: 1.25em; }
  h3 { font-size: 1.1em; }
  h3::first-letter { text-transform: uppercase; }
  ol, ul { list-style: none; }
  svg { display: block; width: 100%; }
  .icon { display: inline-block; width: 1.8em; vertical-align: middle; }
  .diet { font-weight: 800; white-space: nowrap; }
  .diet small .icon { width: 1.6em; }
  .refill { display: flex; gap: 0.5em; }
  .refill li { flex: 1; padding: 0.15em 0.4em; border-radius: 0.5em; background: #fff0bd; text-align: center; white-space: nowrap; }
  .refill b { display: block; font-size: 1.5em; line-height: 1.1; }
  .house-note { display: block; overflow-wrap: anywhere; break-inside: avoid; }
  .house-note b { color: #1f4d34; }
  footer { color: #665839; font-size: 0.75em; }
`

/** The same margin on the screen as on paper, for the preview. */
export const a4 = (orientation: 'portrait' | 'landscape'): string =>
  `@page { size: A4 ${orientation}; margin: 10mm; } @media screen { body { padding: 10mm; } html { overflow: hidden; } }`

/** A changed option adds words to a sheet that is already full, so the sheet is set a little smaller. */
export function roomFor(options: Options): string {
  const { length } = changedOptions(options)
  return length === 0 ? '' : `body { zoom: ${(97 - 0.4 * length).toFixed(1)}%; }`
}

export const documentOf = (title: Text, language: Language, style: string, body: Markup): string =>
  html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <title>Jungle Brunch: ${title[language]}</title>
        ${new Markup(`<style>${COMMON_STYLE}${style}</style>`)}
      </head>
      <body>
        ${body}
      </body>
    </html>`.source

export const heading = (title: Text, language: Language): Markup =>
  html`<h1>Jungle Brunch<small>${title[language]}</small></h1>`

export const icon = (name: Species | PlantKind): Markup =>
  html`<span class="icon">${new Markup(pictureSvg(name))}</span>`

export function dietIcons(species: Species): Markup {
  const { first, fallback } = dietOf(species)
  return html`<span class="diet"
    >${first.map(icon)}${fallback.length > 0 && html`›<small>${fallback.map(icon)}</small>`}</span
  >`
}

export const refillCounts = (language: Language): Markup =>
  html`<ul class="refill">
    ${Object.entries(PLANTS_NEEDED).map(
      ([players, plants]) => html`<li>${say(`${players} players`, `${players} 人`)[language]}<b>${plants}</b></li>`,
    )}
  </ul>`

export const ruleText = (clauses: readonly ClauseId[], options: Options): Text =>
  sentences(...clauses.flatMap((id) => [clauseWords(id, options), ...amendmentsTo(id, options)]))

/** The store's notes on these rules, each under its rule's title if `titled`. */
export function houseNotes(
  clauses: readonly ClauseId[],
  setup: StoreSetup,
  language: Language,
  titled = false,
): Markup[] {
  return clauses.flatMap((id) => {
    const note = houseNoteOn(id, setup.houseNotes)
    const mark = shown(titled ? RULEBOOK[id].title : HOUSE_NOTE_MARK, language)
    return note ? html`<span class="house-note"><b>${mark}</b> <bdi>${note[language]}</bdi></span>` : []
  })
}

export const credits = ({ cards }: StoreSetup, language: Language): Markup =>
  html`<footer>${sentences(isStandIns(cards) && STAND_IN_NOTICE, SOURCE_CREDIT)[language]}</footer>`
