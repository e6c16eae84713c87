import { ALL_ANIMALS, downOf, mayGoTogether, members, playOf, seatToAct, upOf } from '../../engine'
import { Appraisal, LEAD } from './appraisal'
import { endsGame, Forecast } from './forecast'
import { Playouts } from './playouts'
import { BENEFIT_OF_DOUBT, heatsOf, negligible, type Budget, type Rated } from './search'
import { sum } from './statistics'
import type { View } from './view'

// Rates the plays of many hands at once. A play's round goes the same way whatever else the hand holds, so each play
// is tried once for all the hands that have it. The hands differ only in the worth of the cards that they keep.
// The two cards played are tried either way up, and any other two only the way that the appraisal prefers.

/** One hand that the seat may have held, with its share of them all. */
export interface RatedHand {
  hand: number
  share: number
  /** The best first. */
  rated: Rated[]
}

/** A play's running totals against the one that was made, on the same deals. */
interface Runner {
  option: number
  /** The mean worth of the seat's cards after it, over the hands that have it. */
  cards: number
  holders: number
  deals: number
  gain: number
  squares: number
  /** How fast the chance of winning rises with that worth. */
  slope: number
}

/** The first heat tries every play, so it is smaller than a race's. */
const FIRST_HEAT = 0.6
/** In negligible chances: the error allowed to a play that may be the best of every hand. */
const TOLERANCE = 1.9

const errorOf = ({ deals, gain, squares }: Runner): number =>
  deals < 2 ? 0.5 : Math.sqrt(Math.max(0, squares - gain ** 2 / deals) / (deals - 1) / deals)

export function searchHands(view: View, hands: readonly number[], played: number, budget: Budget): RatedHand[] {
  const { seed, samples } = budget
  const seat = seatToAct(view)
  const playouts = new Playouts(view, seed)
  const forecast = new Forecast(view, budget)
  const { scale, doubt } = forecast.future
  const appraisal = new Appraisal(view.rules).look(view, seat)
  appraisal.weigh(ALL_ANIMALS, LEAD)
  const shares = new Map<number, number>()
  for (const hand of hands) shares.set(hand, (shares.get(hand) ?? 0) + 1 / hands.length)

  const swapped = playOf(downOf(played), upOf(played))
  const runners = new Map<number, Runner>()
  const fields = [...shares].map(([hand, share]) => {
    // What was played goes first, so that it wins a tie.
    const options = [played, swapped]
    for (const card of members(hand))
      for (const other of members(hand & ((1 << card) - 1))) {
        const showsCard = appraisal.faceUp(card, LEAD) > appraisal.faceUp(other, LEAD)
        const option = showsCard ? playOf(card, other) : playOf(other, card)
        if (mayGoTogether(card, other) && option !== played && option !== swapped) options.push(option)
      }
    const entries = options.map((option) => {
      const [up, down] = [upOf(option), downOf(option)]
      const cards = forecast.worth.ofCards(hand ^ (1 << up) ^ (1 << down), up, down)
      const runner = runners.get(option) ?? { option, cards: 0, holders: 0, deals: 0, gain: 0, squares: 0, slope: 0 }
      runners.set(option, runner)
      runner.holders += share
      runner.cards += ((cards - runner.cards) * share) / runner.holders
      return { runner, cards }
    })
    return { hand, share, entries }
  })
  const valueOf = ({ runner, cards }: { runner: Runner; cards: number }) =>
    (runner.gain + runner.slope * (cards - runner.cards)) / runner.deals

  const [made, ...others] = runners.values()
  let racing = others
  let chances = 0
  for (const [heat, size] of heatsOf(samples).entries()) {
    for (const deals = heat === 0 ? Math.ceil(size * FIRST_HEAT) : size; made.deals < deals;) {
      const dealt = playouts.nextDeal()
      const run = (runner: Runner): number => {
        const end = playouts.playRound(dealt, runner.option)
        const chance = forecast.chance(end, seat, runner.cards)
        if (chance > 0 && chance < 1 && !endsGame(end)) runner.slope += (chance * (1 - chance)) / scale
        runner.deals++
        return chance
      }
      const chance = run(made)
      chances += chance
      for (const runner of racing) {
        const gain = run(runner) - chance
        runner.gain += gain
        runner.squares += gain * gain
      }
    }

    // A play goes on for as long as its error matters to the hands whose best it may be.
    const hopes = new Map<Runner, number>()
    for (const { share, entries } of fields) {
      const best = Math.max(...entries.map(valueOf))
      for (const entry of entries) {
        const mayWin = valueOf(entry) + BENEFIT_OF_DOUBT * errorOf(entry.runner) > best
        if (mayWin) hopes.set(entry.runner, (hopes.get(entry.runner) ?? 0) + share)
      }
    }
    racing = others.filter(
      (runner) => errorOf(runner) * (hopes.get(runner) ?? 0) ** 0.25 > TOLERANCE * negligible(samples),
    )
    if (racing.length === 0) break
  }

  return fields.map(({ hand, share, entries }) => {
    const ranked = entries.map((entry) => ({ ...entry, value: valueOf(entry) })).sort((a, b) => b.value - a.value)
    const [best] = ranked
    const top = Math.max(0, Math.min(1, chances / made.deals + best.value))
    const rated = ranked.map(({ runner, value }) => {
      const loss = Math.min(top, best.value - value)
      const errors = runner === best.runner ? [] : [errorOf(runner), errorOf(best.runner), loss * doubt]
      return {
        option: runner.option,
        chance: top - loss,
        loss,
        error: Math.min(1, Math.sqrt(sum(errors.map((it) => it * it)))),
      }
    })
    return { hand, share, rated }
  })
}
