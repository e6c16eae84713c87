import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { WARTHOG_BITES, type Random } from '../../engine'
import type { Scenario } from '../position'
import type { Question } from '../questions'
import type { Run } from '../run'
import { dealFinish, dealHand, dealLateRound, dealRefill, dealRound, dealSetUp, type Recipe, type Wanted } from './deal'
import { roundQuestions } from './round-questions'

/** How to look for a position in which one clause decides. */
export interface Drill {
  deal(random: Random): Scenario
  /** The questions worth trying. */
  questions(run: Run, random: Random): Question[]
  /** One of these mistakes has to be open to the learner. By default, any that breaks the clause will do. */
  traps?: string[]
  /** These options leave nothing in the clause to break, so any wrong answer will do. */
  isFree?(options: Options): boolean
  /** A further demand on the position. */
  suits?(run: Run): boolean
}

const asking = (question: Question, deal: Drill['deal'], traps?: string[]): Drill => ({
  deal,
  questions: () => [question],
  traps,
})

const inRound = (ask: Question['ask'] | Question['ask'][], recipe: Recipe = {}, traps?: string[]): Drill => ({
  deal: (random) => dealRound(random, recipe),
  questions: (run) => roundQuestions(run).filter((question) => [ask].flat().includes(question.ask)),
  traps,
})

const either =
  (...recipes: Recipe[]) =>
  (random: Random) =>
    dealRound(random, random.pick(recipes))
const PAIR: Wanted[][] = [['grazer', 'twin']]
const FAVOURITE_TRAPS = ['early-fallback', 'withered-skipped']

export const DRILLS: Readonly<Record<ClauseId, Drill>> = {
  'setup.hands': asking({ ask: 'draw' }, dealSetUp),
  'setup.leader': asking({ ask: 'first' }, dealSetUp),
  'plants.refill': asking({ ask: 'refill' }, (random) => dealRefill(random, 0)),
  'plants.harvest-aside': asking({ ask: 'refill' }, (random) => dealRefill(random, 1 + random.below(2))),
  'play.two-cards': asking({ ask: 'play', sides: true }, (random) => dealHand(random, [])),
  'play.reveal': {
    deal: (random) => ({ ...dealRound(random, { players: [2, 3, 4] }), from: 'play', to: 'play', viewer: 'public' }),
    questions: ({ opening }, random) => [{ ask: 'turn-over', after: opening.seats.length - random.below(2) }],
  },
  'cub.escort': asking({ ask: 'play', goal: { playing: 'cub' } }, (random) =>
    dealHand(random, ['cub', 'tiger', 'grazer']),
  ),
  'pair.form': {
    ...inRound([], { seats: PAIR }, ['pair-added', 'pair-eats-twice']),
    questions: (run) => [
      ...roundQuestions(run),
      ...run.opening.seats.map((_, seat) => ({ ask: 'pair' as const, seat })),
    ],
  },
  'pair.safe': {
    ...inRound(['meal', 'bat', 'scare', 'bait']),
    deal: either(
      { seats: [...PAIR, ['tiger']] },
      { seats: [...PAIR, ['bat']] },
      { seats: [...PAIR, ['snake']] },
      { seats: [...PAIR, ['vulture']], harvests: 2 },
    ),
  },
  'bat.weaken': {
    ...inRound('bat', {}, ['bat-on-tiger', 'two-bats']),
    deal: either({ seats: [['bat'], ['tiger']] }, { seats: [['bat'], ['bat']] }),
  },
  'snake.scare': { ...inRound('scare'), deal: either({ seats: [['snake']] }, { seats: [['snake'], ['tiger']] }) },
  'snake.once': inRound('scare', { seats: [['snake'], ['snake']], players: [3] }),
  'feed.order': inRound('order', {}, ['seat-order']),
  'tie.seat': inRound('order'),
  'tie.pair': inRound('order', { seats: PAIR }),
  'feed.leave': {
    ...inRound('meal', { seats: [['tiger']] }, ['hunts-fed', 'hungry-spared']),
    // Some prey has to have its turn before the tiger. Most deals fail here, where it costs least.
    suits: ({ moments }) => {
      const queue = moments.flatMap(({ step }) => (step.kind === 'queue' ? step.targets : []))
      const tiger = queue.findIndex(({ card }) => card.species === 'tiger')
      return queue.slice(0, tiger).some(({ card, partner }) => card.meat !== undefined && !partner)
    },
  },
  'elephant.eat': inRound('meal', { seats: [['elephant']] }, FAVOURITE_TRAPS),
  'elephant.fallback': inRound('meal', { seats: [['elephant'], ['elephant']] }),
  'buffalo.eat': inRound('meal', { seats: [['buffalo']] }, FAVOURITE_TRAPS),
  'buffalo.fallback': inRound('meal', { seats: [['buffalo'], ['buffalo']] }),
  'monkey.eat': inRound('meal', { seats: [['monkey']] }, FAVOURITE_TRAPS),
  'monkey.fallback': inRound('meal', { seats: [['monkey'], ['monkey']] }),
  'harvest.first': {
    ...inRound('meal', { harvests: 1 }, ['harvest-refused']),
    isFree: ({ takingHarvest }) => takingHarvest === 'optional',
  },
  'tiger.hunt': inRound('meal', { seats: [['tiger']] }, ['weaker-prey', 'own-prey-spared']),
  'cub.eat': inRound('meal', { seats: [['cub']] }),
  'cub.orphan': {
    ...inRound('meal', {}, ['cub-alone-eats']),
    deal: either({ seats: [['cub'], ['tiger']] }, { seats: [['cub'], ['snake']] }),
  },
  'warthog.eat': {
    ...inRound('meal', {}, ['warthog-mixes']),
    deal: (random) =>
      dealRound(random, { seats: [['warthog', 'elephant'], ...PAIR], players: [2], harvests: random.below(3) }),
    suits: ({ stops }) => stops.some(({ state }) => state.bites === WARTHOG_BITES),
  },
  'vulture.strike': inRound('bait', { seats: [['vulture']], harvests: 2 }),
  'vulture.scavenge': inRound('meal', { seats: [['vulture']], players: [3, 4] }, ['meal-skipped']),
  'vulture.two-players': inRound('meal', { seats: [['vulture']], players: [2] }, ['not-last-prey']),
  'round.forage': inRound('leader', { players: [3, 4] }),
  'round.cleanup': asking({ ask: 'clear' }, (random) => dealRound(random, { seats: [['tiger']] }), [
    'leftovers-cleared',
  ]),
  'end.decks': asking({ ask: 'go-on' }, (random) => dealLateRound(random, false)),
  'end.plants': {
    ...asking({ ask: 'go-on' }, (random) => dealLateRound(random, true)),
    suits: ({ moments }) => moments.at(-1)?.frame.plantDeck === 0,
  },
  'end.winner': {
    ...asking({ ask: 'winner' }, dealFinish),
    suits: ({ state: { points } }) => points.filter((score) => score === Math.max(...points)).length > 1,
  },
}
