import { SPECIES_WORDS } from '../../words/names'
import { html } from '../../text/html'
import { aidAnimals, turnOrder } from '../../words/teach/player-aid'
import { plural, say, type Text } from '../../text/text'
import { printedNumbers } from './card-numbers'
import { credits, dietIcons, documentOf, heading, icon, refillCounts, type Printout } from './page'
import { AID_TITLE } from './player-aid'
import { shown } from '../../text/edition'

export const PHONE_SIZE = { width: 1080, height: 2160 }

const STYLE = `
  html { overflow: hidden; }
  body { display: flex; flex-direction: column; justify-content: space-between; width: ${PHONE_SIZE.width}px; height: ${PHONE_SIZE.height}px; padding: 40px 44px 32px; background: #fbf3df; font-size: 36px; font-weight: 700; line-height: 1.2; }
  h2 { margin-bottom: 10px; font-size: 1.1em; }
  ol { columns: 2; font-size: 0.88em; }
  ol li { display: flex; gap: 14px; align-items: center; height: 66px; break-inside: avoid; }
  .number { flex: none; width: 50px; border-radius: 50%; background: #2c7543; color: #fff; line-height: 50px; text-align: center; }
  .animals { display: grid; gap: 10px; }
  .animals li { display: flex; gap: 26px; align-items: center; height: 124px; padding: 0 26px; border-radius: 26px; background: #fff; }
  .animals li > .icon { flex: none; width: 104px; }
  .animals div { flex: 1; }
  h3 small { margin-left: 0.5em; color: #665839; font-size: 0.75em; word-spacing: 0.25em; }
  .refill li { background: #ffcf4d; }
  footer { font-size: 20px; font-weight: 500; }
`

/** The player aid in few words, shaped for a phone. */
export const phoneAid: Printout = (setup, language) => {
  const t = (text: Text) => shown(text, language)
  const animals = aidAnimals(setup.options).map(
    ({ species, brief }) =>
      html`<li>
        ${icon(species)}
        <div>
          <h3>${t(SPECIES_WORDS[species])}<small>${printedNumbers(setup.cards, species, 'strength')}</small></h3>
          ${t(brief)}
        </div>
        ${dietIcons(species)}
      </li>`,
  )
  const body = html`${heading(AID_TITLE, language)}
    <ol>
      ${turnOrder(setup.options).map(({ brief }, i) => html`<li><b class="number">${i + 1}</b>${t(brief)}</li>`)}
    </ol>
    <ul class="animals">
      ${animals}
    </ul>
    <section>
      <h2>${t(say('Plants: all 3 kinds, and at least', '植物：三種都有，而且至少'))}</h2>
      ${refillCounts(language)}
    </section>
    <p>
      ${t(say(`After ${plural(setup.options.rounds, 'round')}, or when plants run short, most points wins.`, `打完 ${setup.options.rounds} 回合或植物不夠補就結束，分數最高的獲勝。`))}
    </p>
    ${credits(setup, language)}`
  return documentOf(AID_TITLE, language, STYLE, body)
}
