import type { ClauseId } from '@shared/game/clauses'
import type { Example } from '@shared/game/timeline'
import { cards, playedBy, position, STANDARD, up, type House, type Scenario } from './position'
import { playScene } from './scene'

const SET_UP = position('', ['', '', ''], {
  from: 'setup',
  to: 'draw',
  decks: true,
  deck: cards('grass 3, banana 2, grass 2, nut 1, banana 4'),
})
const TURN_BY_TURN = position('grass 3, banana 2, nut 1', ['elephant 8, monkey 3', 'buffalo 5, tiger 4'], {
  from: 'play',
  to: 'play',
  viewer: 'public',
})

/** One small table for every clause. */
export const EXAMPLES: Readonly<Record<ClauseId, Scenario>> = {
  'setup.hands': SET_UP,
  'setup.leader': { ...SET_UP, leader: 1, to: 'refill' },
  'plants.refill': position('', ['', ''], { from: 'refill', deck: cards('grass 3, banana 2, grass 2, nut 1') }),
  'plants.harvest-aside': position('', ['', ''], {
    from: 'refill',
    deck: cards('grass 3, banana 2, nut 4 harvest, nut 1'),
  }),
  'play.two-cards': TURN_BY_TURN,
  'play.reveal': TURN_BY_TURN,
  'cub.escort': position('grass 3, grass 2, nut 1', ['buffalo 6, cub', 'elephant 8']),
  'pair.form': position('grass 4, grass 3, grass 2', ['buffalo 7, buffalo 3', 'buffalo 5']),
  'pair.safe': position('banana 3, grass 2', ['monkey 5, monkey 4', 'tiger 8']),
  'bat.weaken': position('grass 4, grass 2', ['buffalo 5, bat', 'buffalo 6']),
  'snake.scare': position('banana 4', ['monkey 3, snake', 'elephant 10']),
  'snake.once': position('nut 2, banana 3', ['monkey 3, snake', 'elephant 10, snake']),
  'feed.order': position('grass 4, grass 2', ['buffalo 3', 'buffalo 6']),
  'tie.seat': position('banana 4, banana 2', ['monkey 4', 'monkey 4'], { leader: 1 }),
  'tie.pair': position('grass 4, grass 2', ['buffalo 4', 'buffalo 4, buffalo 6']),
  'feed.leave': position('grass 3', ['buffalo 7', 'tiger 4']),
  'elephant.eat': position('grass 3, banana 4, nut 2', ['elephant 8', '']),
  'elephant.fallback': position('grass 3, banana 4, nut 2', ['elephant 8', 'elephant 10']),
  'buffalo.eat': position('grass 3, banana 4, nut 2', ['buffalo 5', '']),
  'buffalo.fallback': position('grass 3, banana 4, nut 2', ['buffalo 4', 'buffalo 7']),
  'monkey.eat': position('grass 4, banana 2, nut 2', ['monkey 4', '']),
  'monkey.fallback': position('grass 4, banana 2, nut 1', ['monkey 2', 'monkey 5']),
  'harvest.first': position('grass 3, grass 5 harvest, banana 2', ['buffalo 5', '']),
  'tiger.hunt': position('grass 3, banana 2', ['tiger 8', 'buffalo 5, monkey 2']),
  'cub.eat': position('nut 3, banana 4, grass 2', ['elephant 9, cub', 'buffalo 3']),
  'cub.orphan': position('grass 3, grass 2', ['buffalo 4, cub', 'tiger 8']),
  'warthog.eat': position('grass 3, grass 2, banana 4, banana 2', ['warthog 1', 'monkey 3']),
  'vulture.strike': position('banana 6 harvest, banana 2', ['vulture', 'monkey 4']),
  'vulture.scavenge': position('grass 3', ['vulture', 'buffalo 6', 'buffalo 4']),
  'vulture.two-players': position('grass 3, banana 2', ['vulture', 'buffalo 7, monkey 3']),
  'round.forage': position('nut 2, banana 3', ['monkey 3', 'elephant 9'], { to: 'cleanup' }),
  'round.cleanup': position('grass 3, grass 2, banana 2, nut 1', ['buffalo 6, buffalo 4', 'elephant 9, elephant 7'], {
    to: 'draw',
    decks: true,
    deck: cards('nut 2'),
  }),
  'end.decks': position('grass 4, banana 2, nut 1', ['buffalo 7, monkey 2', 'elephant 9, snake'], {
    to: 'cleanup',
    decks: true,
    round: 9,
    points: [24, 21],
  }),
  'end.plants': position('grass 3, banana 2, nut 1', ['buffalo 5', 'elephant 9'], {
    to: 'refill',
    round: 8,
    points: [26, 21],
    deck: cards('grass 2, banana 3'),
    lastPlants: true,
  }),
  'end.winner': position('grass 2', ['buffalo 5', ''], {
    to: 'cleanup',
    round: 9,
    food: [cards('banana 4, nut 0 withered'), cards('banana 4, grass 2')],
  }),
}

const WITHERED_BAIT = position('banana 0 withered, grass 2', ['vulture', 'monkey 4'], {
  choices: [{ kind: 'plant', by: up(1), plant: 'banana 0 withered' }],
})

/** An example is always played by the store's options. */
export function examplePosition(clause: ClauseId, { options }: House = STANDARD): Scenario {
  const table = clause === 'vulture.strike' && options.vultureBait === 'withered' ? WITHERED_BAIT : EXAMPLES[clause]
  return playedBy(options, table)
}

/** The clause's example, played out. */
export function exampleOf(clause: ClauseId, house: House = STANDARD): Example {
  const scene = playScene(examplePosition(clause, house), house)
  const steps = scene.moments.map(({ step }) => step)
  const main = steps.findIndex((step) => step.rules[0] === clause)
  return { ...scene, clause, point: main >= 0 ? main : steps.findIndex((step) => step.rules.includes(clause)) }
}
