import { CLAUSE_IDS } from '../../game/clauses'
import { html } from '../../text/html'
import { asidesOn, OPTION_MARK, RULEBOOK, RULING_MARK } from '../../words/rulebook'
import { OPTION_WORDS } from '../../words/rulebook/options'
import { CHAPTERS, inPlayOrder, isGuided, isPartOf, type SceneId } from '../../words/teach/scene-ids'
import { cuesOf } from '../../words/teach/script'
import { say, sentences, type Text } from '../../text/text'
import { houseNotes, a4, credits, documentOf, heading, refillCounts, roomFor, type Printout } from './page'
import { shown } from '../../text/edition'
import { CONFIRMED_MARK, markOf } from '../../settings/rulebook-answers'

export const CRIB_TITLE = say('Staff crib sheet', '店員小抄')

const STYLE = `${a4('portrait')}
  body { font-size: 9.8pt; }
  :lang(zh-TW) body { font-size: 10.5pt; line-height: 1.4; }
  header { display: flex; gap: 8mm; align-items: center; margin-bottom: 2mm; }
  header > div:first-child { flex: 1; }
  .columns { columns: 2; column-gap: 6mm; }
  /* Without the padding, the tips of tall characters print at the foot of the page before. */
  .back { break-before: page; margin-bottom: 2mm; padding-top: 1mm; }
  h2 { margin-bottom: 1.2mm; border-bottom: 0.4mm solid #2c7543; break-after: avoid; }
  h3 { color: inherit; font-size: 1em; }
  h3 small { color: #665839; font-weight: 500; }
  article { margin-bottom: 2mm; break-inside: avoid; overflow-wrap: anywhere; }
  .words { white-space: pre-line; }
  .mistake { color: #8f3a00; font-size: 0.92em; }
  .ruling { margin-bottom: 1.2mm; font-size: 0.9em; }
`

/** One sheet: the store's script on the front, and on the back the guided round and what settles a dispute. */
export const cribSheet: Printout = (setup, language) => {
  const { options, script } = setup
  const t = (text: Text) => shown(text, language)
  const cues = cuesOf(options, script)

  function scene(id: SceneId) {
    const { title, seconds, words, mistake } = cues[id]
    return html`<article>
      <h3>
        ${seconds && isPartOf('short', id) ? '★ ' : ''}${t(title)}
        <small>${seconds && t(say(`${seconds} s`, `${seconds} 秒`))}</small>
      </h3>
      <p class="words">${t(words)}</p>
      <p class="mistake"><b>${t(say('Mistake: ', '常見錯誤：'))}</b>${t(mistake)}</p>
    </article>`
  }

  const chapters = (guided: boolean) =>
    CHAPTERS.map(({ title, scenes }) => {
      const kept = inPlayOrder(scenes, options).filter((id) => isGuided(id) === guided && !script.skipped.includes(id))
      return (
        kept.length > 0 &&
        html`<h2>${t(title)}</h2>
          ${kept.map(scene)}`
      )
    })

  // An option that several clauses share is told once.
  const asides = CLAUSE_IDS.flatMap((id) => asidesOn(id, options))
    .filter(({ clause, option }) => !option || OPTION_WORDS[option].clauses[0] === clause)
    .map((aside) => ({ ...aside, mark: markOf(aside, options, setup.confirmedOptions) }))
  function marked(wanted: Text, title: Text) {
    const texts = asides.filter(({ mark }) => mark === wanted).map(({ text }) => text)
    return (
      texts.length > 0 &&
      html`<h2>${t(title)}</h2>
        <article class="ruling">${t(sentences(...texts))}</article>`
    )
  }
  const rulings = CLAUSE_IDS.map((id) => {
    const ours = asides.filter(({ clause, mark }) => clause === id && mark === RULING_MARK).map(({ text }) => text)
    return (
      ours.length > 0 &&
      html`<article class="ruling">
        <b>${t(RULEBOOK[id].title)}${t(say(': ', '：'))}</b>${t(sentences(...ours))}
      </article>`
    )
  })

  const notes = houseNotes(CLAUSE_IDS, setup, language, true)

  const body = html`<header>
      <div>
        ${heading(CRIB_TITLE, language)}
        <p>
          ${t(say('★ marks the two-minute teach. Follow it with the guided round, overleaf.', '★ 是兩分鐘版，講完請翻面帶玩第一回合。'))}
        </p>
      </div>
      <div>
        <b>${t(say('Plants: all 3 kinds, and at least', '植物：三種都有，而且至少'))}</b>${refillCounts(language)}
      </div>
    </header>
    <div class="columns">${chapters(false)}</div>
    <div class="columns back">
      ${chapters(true)} ${marked(CONFIRMED_MARK, CONFIRMED_MARK)}
      ${marked(OPTION_MARK, say('This store’s options', '本店的規則選項'))}
      <h2>${t(say('Our rulings, where the rules are silent', '規則沒寫到的，我們這樣裁定'))}</h2>
      ${rulings}
      ${
        notes.length > 0 &&
        html`<h2>${t(say('House notes', '本店附註'))}</h2>
          <div class="ruling">${notes}</div>`
      }
    </div>
    ${credits(setup, language)}`
  return documentOf(CRIB_TITLE, language, STYLE + roomFor(options), body)
}
