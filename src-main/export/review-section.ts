import { SEAT_COLOURS } from '@shared/picture/art'
import type { Review } from '@shared/record/review'
import { costliest, turningPoints } from '@shared/record/review-summary'
import { faultWords, GRADE_WORDS, limitsOf, percent, seatWords, turningWords } from '@shared/words/review'
import { hangingWords, sureWords } from '@shared/words/review-hands'
import { roundWords, say, sentences, type Text } from '@shared/text/text'
import type { Markup } from '@shared/text/html'
import { playerTag } from './sections'
import type { Story } from './story'

const CHART = { left: 44, top: 8, width: 480, height: 140 }
/** So that no line is told by its colour alone. */
const DASHES = ['none', '10 5', '1 6', '14 5 1 5', '5 6']

function chart(story: Story, { standings }: Review): Markup | false {
  const { html, players } = story
  if (standings.length < 2) return false
  const xOf = (at: number): number => Math.round(CHART.left + (CHART.width * at) / (standings.length - 1))
  const yOf = (chance: number): number => Math.round(CHART.top + CHART.height * (1 - chance))
  const line = (seat: number, points: string): Markup =>
    html`<polyline
      points="${points}"
      fill="none"
      stroke="${SEAT_COLOURS[players[seat].colour].main}"
      stroke-width="3"
      stroke-linecap="round"
      stroke-dasharray="${DASHES[seat]}"
    />`
  const label = say('Chance of winning after each round', '每回合結束時的勝率')
  return html`<figure>
    <figcaption class="fine">${label}</figcaption>
    <svg viewBox="0 0 540 172" role="img" aria-label="${label}" font-size="13" fill="#665839">
      ${[0, 0.5, 1].map((chance) => html`<path d="M${CHART.left} ${yOf(chance)}h${CHART.width}" stroke="#e0d2ae" /><text x="38" y="${yOf(chance) + 4}" text-anchor="end">${100 * chance}%</text>`)}
      ${standings.map(({ round }, at) => html`<text x="${xOf(at)}" y="168" text-anchor="middle">${round}</text>`)}
      ${players.map((_, seat) => line(seat, standings.map(({ chances }, at) => `${xOf(at)},${yOf(chances[seat])}`).join(' ')))}
    </svg>
    <ul class="scores">
      ${players.map((_, seat) => html`<li><svg class="key" viewBox="0 0 36 8" aria-hidden="true">${line(seat, '2,4 34,4')}</svg> ${playerTag(story, seat)}</li>`)}
    </ul>
  </figure>`
}

/** A seat's grades depend on its hand, so one seat's view has only its own. Luck depends on every hand. */
export function reviewSection(story: Story): Markup | false {
  const { html, review, players } = story
  if (!review) return false
  const seats = story.seat === undefined ? [...players.keys()] : [story.seat]
  const figures = (seat: number): Text => {
    if (story.seat === undefined) return seatWords(review.seats[seat])
    const { accuracy, inferred } = review.seats[seat]
    if (accuracy === null) return GRADE_WORDS.ungraded
    const share = percent(accuracy)
    return say(`accuracy ${share}${inferred ? ' (estimated)' : ''}`, `準確度 ${share}${inferred ? '（估計）' : ''}`)
  }
  const verdict = (seat: number): Markup =>
    html`<div class="verdict">
      <h3>${playerTag(story, seat)} <span class="fine">${figures(seat)}</span></h3>
      ${costliest(review.decisions, seat).map((fault) => html`<p><a href="#round-${fault.round}">${roundWords(fault.round)}</a> · <b>${GRADE_WORDS[fault.grade]}</b> ${sentences(faultWords(fault, players), sureWords(fault))}</p>`)}
      ${hangingWords(review.decisions, seat).map((words) => html`<p class="fine">${words}</p>`)}
    </div>`
  return html`<section class="review">
    <h2>${say('Review', '覆盤')}</h2>
    ${chart(story, review)}
    ${turningPoints(review.standings).map((point) => html`<p>${turningWords(point, players)}</p>`)}
    <div class="verdicts">${seats.map(verdict)}</div>
    ${limitsOf(review.decisions.filter(({ seat }) => seats.includes(seat))).map((limit) => html`<p class="fine">${limit}</p>`)}
  </section>`
}
