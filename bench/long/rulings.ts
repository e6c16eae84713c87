import { LAST_ROUND } from '@shared/game/moves'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '@shared/game/options'
import { OPTION_WORDS } from '@shared/words/rulebook/options'
import { BOTS } from '../../src-main/analysis/bots/bots'
import {
  answer,
  cleanUp,
  copyState,
  dealHands,
  dealPlants,
  foodBySeat,
  foodName,
  makeRules,
  mostPoints,
  newGame,
  Random,
  shuffleUnseen,
  type GameState,
  type Rules,
  type Tell,
} from '../../src-main/engine'
import type { Figure } from '../figure'
import { foodCards, FORCED, type Forced } from './other-readings'

const TABLE_SIZES = [2, 3, 4, 5]
const GAMES_A_SIZE = 150
/** A reading that changes this share of rounds has to be an option. */
const MATTERS = 1 / 200

const greedy = BOTS.greedy(new Random(0), 0)

/** Resolves the round from its last play on. The result is who got which cards, and who leads next or who has won. */
function resultOf(before: GameState, lastPlay: number, rules: Rules, forced?: Forced, isLast = false): string {
  const state = { ...copyState(before), rules }
  const tell: Tell = forced?.after && ((step) => forced.after?.(step, state))
  answer(state, lastPlay, tell)
  while (state.ask !== 'cleanup') answer(state, forced?.answer?.(state) ?? greedy(state), tell)
  const food = foodBySeat(state, before.meals.length).map((pile) => pile.map((card) => foodName(rules, card)).sort())
  cleanUp(state, tell)
  if (!isLast) return JSON.stringify([food, state.leader])
  const cards = (seat: number) => foodCards(state, seat, forced?.counts ?? (() => true))
  const level = mostPoints(state)
  return JSON.stringify([food, level.filter((seat) => cards(seat) === Math.max(...level.map(cards)))])
}

/** Each round of a game by our rulings: the state before its refill, and before its last play. */
function roundsOf(rules: Rules, game: number) {
  const random = new Random(rules.players, game)
  const state = newGame(rules, game % rules.players)
  const deal = shuffleUnseen(state, random)
  const bot = BOTS.greedy(random, 0)
  const rounds: { opening: GameState; before: GameState; lastPlay: number }[] = []
  for (let round = 0; round < LAST_ROUND; round++) {
    const opening = copyState(state)
    dealPlants(state, deal)
    if (state.ask === 'over') break
    dealHands(state, deal)
    for (let plays = 1; plays < rules.players; plays++) answer(state, bot(state))
    const [before, lastPlay] = [copyState(state), bot(state)]
    rounds.push({ opening, before, lastPlay })
    answer(state, lastPlay)
    while (state.ask !== 'cleanup') answer(state, bot(state))
    cleanUp(state)
  }
  return rounds
}

export default function rulings(): Promise<Figure[]> {
  const readings = [
    ...OPTION_NAMES.map((name) => ({
      name: `${name} ${OPTION_VALUES[name][1]} (${OPTION_WORDS[name].ruling ?? 'no ruling'})`,
      options: { [name]: OPTION_VALUES[name][1] },
    })),
    ...FORCED.map((forced) => ({ name: `${forced.ruling} (${forced.words})`, forced })),
  ].map((reading) => ({ options: {}, forced: undefined, ...reading, changed: 0 }))
  let played = 0
  for (const players of TABLE_SIZES) {
    const ours = makeRules(players)
    const theirs = readings.map(({ options }) => makeRules(players, { ...DEFAULT_OPTIONS, ...options }))
    for (let game = 0; game < GAMES_A_SIZE; game++) {
      roundsOf(ours, game).forEach(({ opening, before, lastPlay }, round, { length }) => {
        const isLast = round === length - 1
        const result = resultOf(before, lastPlay, ours, undefined, isLast)
        played++
        readings.forEach((reading, i) => {
          const { forced } = reading
          if (forced?.endsBefore?.(opening) || resultOf(before, lastPlay, theirs[i], forced, isLast) !== result)
            reading.changed++
        })
      })
    }
  }
  const figures = readings
    .sort((a, b) => b.changed - a.changed)
    .map(({ name, forced, changed }): Figure => {
      const share = changed / played
      const margin = 1.96 * Math.sqrt((share * (1 - share)) / played)
      const value = `${(100 * share).toFixed(2)}% ± ${(100 * margin).toFixed(2)} (${changed} of ${played} rounds)`
      return forced ? { name, value, target: 'under 0.5%, or else an option', met: share < MATTERS } : { name, value }
    })
  return Promise.resolve(figures)
}
