import type { Held } from '@shared/record/held'
import { ALL_ANIMALS, downOf, Random, refusePlay, seatToAct, upOf } from '../../engine'
import { Appraisal } from '../search/appraisal'
import { drawFrom, drawKeptBefore, oddsAfter, spreadOfFours, type HandOdds } from '../search/hand-odds'
import type { DecisionPoint } from './decisions'
import type { Budget } from '../search/search'
import { cardsNamed } from '../search/traits'
import { actorView, type View } from '../search/view'

// Works out what one seat held, from all that it played. Later rounds reach the review only through here, and all that
// comes out is that seat's own hands.

/** A play as its seat saw it, with what has been said of the hand. */
export interface Evidence {
  view: View
  played: number
  answers: Held[]
}

/** A seat's legal plays, in order. */
export const playsOf = (decisions: readonly DecisionPoint[], seat: number): DecisionPoint[] =>
  decisions.filter(
    ({ state, played }) =>
      state.ask === 'play' && seatToAct(state) === seat && !refusePlay(state, seat, upOf(played), downOf(played)),
  )

export const evidenceOf = ({ state, played }: DecisionPoint, answers: readonly Held[]): Evidence => ({
  view: actorView(state),
  played,
  answers: answers.filter(({ round, seat }) => round === state.round && seat === seatToAct(state)),
})

const cardsIn = (play: number): number => (1 << upOf(play)) | (1 << downOf(play))

/** Where the record or the answers contradict themselves, the odds start afresh, and `misfits` counts how often. */
export function followHands(plays: readonly Evidence[]): { odds: (HandOdds | undefined)[]; misfits: number } {
  const odds: (HandOdds | undefined)[] = []
  let misfits = 0
  plays.forEach(({ view, played, answers }, i) => {
    const seat = seatToAct(view)
    const said = answers
      .map(({ card, held }) => ({ cards: cardsNamed(view.rules, card), held }))
      .filter(({ cards }) => cards)
    const fitsRecord = (hand: number) => (view.hands[seat] & ~hand) === 0
    const fitsAll = (hand: number) =>
      fitsRecord(hand) && said.every(({ cards, held }) => ((hand & cards) !== 0) === held)
    const follows = plays[i - 1]?.view.round === view.round - 1
    const clue = {
      appraisal: new Appraisal(view.rules).look(view, seat),
      up: upOf(played),
      down: downOf(played),
      unspent: ALL_ANIMALS & ~view.spent[seat] & ~cardsIn(played),
    }
    odds[i] = oddsAfter(odds[i - 1], { ...clue, follows, allows: fitsAll })
    if (!odds[i]) misfits++
    for (const allows of [fitsAll, fitsRecord]) odds[i] ??= oddsAfter(odds[i - 1], { ...clue, follows: false, allows })
  })
  return { odds, misfits }
}

const SAMPLES_A_HAND = 5
const FEWEST_HANDS = 20
const MOST_HANDS = 2000

/** For each play, hands that the seat may have held, each about as often as it is likely. They are drawn last round first. */
export function inferHands({ plays, seed, samples }: Budget & { plays: Evidence[] }): number[][] {
  const random = new Random(seed)
  const size = Math.min(MOST_HANDS, Math.max(FEWEST_HANDS, Math.ceil(samples / SAMPLES_A_HAND)))
  const { odds } = followHands(plays)
  const hands = plays.map((): number[] => [])
  let styles: number[] = []
  for (let i = plays.length - 1; i >= 0; i--) {
    const own = odds[i]
    if (!own) continue
    let kept: number[]
    if (odds[i + 1]?.follows) kept = styles.map((style, n) => drawKeptBefore(own, style, hands[i + 1][n], random))
    else {
      if (!odds[i + 1]) styles = Array.from({ length: size }, () => drawFrom(own.styles, random))
      const spreads = own.styles.map((_, style) => spreadOfFours(own, style, MOST_HANDS))
      kept = styles.map((style) => random.pick(spreads[style]))
    }
    hands[i] = kept.map((four) => four | cardsIn(plays[i].played))
  }
  return hands
}
