import { seatMarkSvg } from '@shared/picture/art'
import { isStandIns } from '@shared/game/card-set'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import type { Frame } from '@shared/game/frame'
import { narrate } from '@shared/words/narration'
import { MARK_WORDS, noteParts } from '@shared/record/notes'
import type { Note } from '@shared/record/record'
import { asidesOn, clauseWords, RULEBOOK, SOURCE_CREDIT, STAND_IN_NOTICE } from '@shared/words/rulebook'
import { playerWords } from '@shared/game/seats'
import { roundWords, en, say, zh } from '@shared/text/text'
import type { RoundSpan } from '@shared/game/timeline'
import { branchNotice, markedAsBranch } from './branch'
import { Markup } from '@shared/text/html'
import { HOUSE_NOTE_MARK, houseNoteOn } from '@shared/words/rulebook/house-notes'
import { markOf } from '@shared/settings/rulebook-answers'
import type { PictureBook } from './picture-book'
import type { Story } from './story'

// The parts that the web page, the report and the pictures are made of.

export const playerTag = ({ html, players }: Story, seat: number): Markup =>
  html`<span class="player"
    >${new Markup(seatMarkSvg(players[seat].colour))}<bdi>${playerWords(players[seat])}</bdi></span
  >`

export function scores(story: Story, { seats, winners = [], partialScores }: Frame): Markup {
  const { html } = story
  const wins = story.branch ? say(' · would win', ' · 會獲勝') : say(' · wins', ' · 獲勝')
  const items = seats.map(({ points }, seat) => {
    const won = winners.includes(seat)
    return html`<li class="${won && 'won'}">${playerTag(story, seat)} <b>${points}</b>${won && wins}</li>`
  })
  const partial = partialScores && html`<li>${say('(some rounds are missing)', '（有些回合沒有記錄）')}</li>`
  return html`<ul class="scores">
    ${items}${partial}
  </ul>`
}

const ruleLink = ({ html }: Story, clause: ClauseId): Markup => html`<a href="#${clause}">${RULEBOOK[clause].title}</a>`

export function notesOf(story: Story, notes: readonly Note[] = []): Markup[] {
  const { html } = story
  return notes
    .filter(({ text, mark }) => text || mark)
    .map(({ text = '', mark }) => {
      const parts = noteParts(text).map((part) => ('clause' in part ? ruleLink(story, part.clause) : part.words))
      return html`<p class="note">${mark && html`<b>${mark} ${MARK_WORDS[mark]}</b> `}${parts}</p>`
    })
}

export function stepItem(story: Story, index: number): Markup {
  const { html, moments, players, stepNotes } = story
  const { step } = moments[index]
  const supposing = story.branch && step.kind === 'winner' && say('In this branch: ', '在這個分支裡：')
  return html`<li id="step-${index + 1}" class="${step.gain && 'gain'}" data-rules="${step.rules.join(' ')}">
    <span class="told">${supposing}${narrate(step, players)}</span>
    <span class="cited">${ruleLink(story, step.rules[0])}</span>
    ${notesOf(story, stepNotes.get(index))}
  </li>`
}

export const indexesOf = ({ first, last }: RoundSpan): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i)

/** The moment that best stands for a round: every card is up, and nothing has been eaten. */
export const openingOf = ({ moments }: Story, span: RoundSpan): number =>
  indexesOf(span).find((index) => moments[index].step.kind === 'reveal') ?? span.last

export function roundSection(story: Story, span: RoundSpan, book: PictureBook): Markup {
  const { html, moments, roundNotes, branch } = story
  // One sheet of a report may be all that somebody sees.
  const heading = branch && span.round >= branch.round ? markedAsBranch(roundWords(span.round)) : roundWords(span.round)
  return html`<section class="round" id="round-${span.round}">
    <div class="opening">
      <h2>${heading}</h2>
      ${book.pictureOf(openingOf(story, span))}
    </div>
    <div class="telling">
      <div class="round-notes">${notesOf(story, roundNotes.get(span.round))}</div>
      <ol class="steps">
        ${indexesOf(span).map((index) => stepItem(story, index))}
      </ol>
      ${scores(story, moments[span.last].frame)}
    </div>
  </section>`
}

export function clauseText({ html, options, store }: Story, clause: ClauseId): Markup {
  const { title } = RULEBOOK[clause]
  const note = houseNoteOn(clause, store?.houseNotes)
  return html`<div class="clause" id="${clause}">
    <h3>${title}</h3>
    <p>${clauseWords(clause, options)}</p>
    ${asidesOn(clause, options).map((aside) => html`<p class="aside"><b>${markOf(aside, options, store?.confirmedOptions)}</b> ${aside.text}</p>`)}
    ${note && html`<p class="aside"><b>${HOUSE_NOTE_MARK}</b> <bdi>${note}</bdi></p>`}
  </div>`
}

/** Every clause that a step or a note cites. */
export function rulesSection(story: Story): Markup {
  const { html, moments, gameNotes, roundNotes, stepNotes } = story
  const notes = [gameNotes, ...roundNotes.values(), ...stepNotes.values()].flat()
  const linked = notes.flatMap(({ text = '' }) =>
    noteParts(text).flatMap((part) => ('clause' in part ? [part.clause] : [])),
  )
  const cited = new Set([...moments.flatMap(({ step }) => step.rules), ...linked])
  return html`<section class="rules">
    <h2>${say('The rules in this game', '這場牌局用到的規則')}</h2>
    <div class="clauses">${CLAUSE_IDS.filter((id) => cited.has(id)).map((id) => clauseText(story, id))}</div>
  </section>`
}

export function byline({ html, date, seat, players, branch }: Story): Markup {
  const who = seat === undefined ? undefined : playerWords(players[seat])
  const facts = ['Jungle Brunch', date, who && say(en`as ${who} saw it`, zh`${who}的視角`)].filter(Boolean)
  return html`<p class="fine">${facts.map((fact, at) => [at > 0 && ' · ', fact])}</p>
    ${branch && html`<p class="branch">${branchNotice(branch)}</p>`}`
}

export const standInNotice = ({ html, cards }: Story): Markup | false =>
  isStandIns(cards) && html`<p class="fine">${STAND_IN_NOTICE}</p>`

export const credits = (story: Story): Markup =>
  story.html`<footer>${standInNotice(story)}<p class="fine">${SOURCE_CREDIT}</p>
    <p class="fine">${say('Some pictures are Fluent Emoji, © Microsoft, under the MIT License.', '部分圖片取自 Fluent Emoji，© Microsoft，採用 MIT 授權。')}</p></footer>`
