import { PREY_SPECIES, type Species } from '@shared/game/cards'
import { CLAIMS, NEXT_TO_NOTHING, type ClaimId } from '@shared/words/strategy'
import type { Estimate } from '../../src-main/analysis/search/statistics'
import { askOf, slotAt, type GameState } from '../../src-main/engine'
import type { Figure } from '../figure'
import { measure, type Advice, type Turn, type Two } from './forks'

const CASES = 10_000
const SEED = 1
/** In standard errors: 99%, since many claims are tried. */
const Z = 2.58
const ROUNDING = 0.05
const LATE_ROUND = 6

type Sort = (cards: Two) => boolean

const not =
  (sort: Sort): Sort =>
  (cards) =>
    !sort(cards)
const when =
  (applies: (turn: Turn) => boolean, advice: Advice): Advice =>
  (turn) =>
    applies(turn) ? advice(turn) : undefined
const shows =
  (...species: Species[]) =>
  (turn: Turn) =>
    turn.showing(...species).length > 0
const hides =
  (species: Species): Advice =>
  (turn) =>
    turn.facing(([, down]) => turn.species(down) === species)
const lays =
  (turn: Turn, species: Species): Sort =>
  (cards) =>
    turn.count(cards, species) > 0
const preyAtBait =
  (turn: Turn): Sort =>
  (cards) =>
    turn.prey(cards).some(turn.isBaited)
const isPrey = (turn: Turn, card: number) => PREY_SPECIES.includes(turn.species(card))

/** The seat leads the round, against the next seat leading it, which makes this one the last. */
const leads: Advice = ({ state, seat }) => {
  function leadBy(leader: number) {
    return (fork: GameState) => {
      fork.leader = leader
      askOf(fork, 'play', slotAt({ seat: leader, side: 'up' }))
    }
  }
  return state.leader === seat ? [leadBy(seat), leadBy((seat + 1) % state.rules.players)] : undefined
}

const TAUGHT: Readonly<Record<ClaimId, Advice>> = {
  'hide-vulture': hides('vulture'),
  'hide-tiger': hides('tiger'),
  'show-elephant': when(
    (turn) => turn.prey(turn.plays[0]).length > 0,
    (turn) => turn.facing(([up]) => turn.species(up) === 'elephant'),
  ),
  'dodge-tiger': when(shows('tiger'), (turn) =>
    turn.rather((cards) =>
      turn.prey(cards).every((prey) => turn.strength(prey) > turn.strongest(turn.showing('tiger'))),
    ),
  ),
  'hunt-shown': when(shows(...PREY_SPECIES), (turn) => {
    const weakest = Math.min(...turn.showing(...PREY_SPECIES).map(turn.strength))
    const catches = (card: number) => turn.species(card) === 'tiger' && turn.strength(card) > weakest
    return turn.rather((cards) => !turn.isPair(cards) && cards.some(catches), not(lays(turn, 'tiger')))
  }),
  'dodge-snake': when(shows('snake'), (turn) => turn.rather(not(turn.topsTheTable))),
  'no-idle-pair': when(
    (turn) => !shows('tiger', 'snake', 'vulture')(turn),
    (turn) => turn.rather(not(turn.isPair)),
  ),
  'pair-past-vulture': when(shows('vulture'), (turn) =>
    turn.rather((cards) => turn.isPair(cards) && isPrey(turn, cards[0]) && turn.isBaited(cards[0]), preyAtBait(turn)),
  ),
  'pair-past-snake': when(shows('snake'), (turn) => turn.rather(turn.isPair, turn.topsTheTable)),
  'elephant-to-harvest': when(
    ({ hasBait }) => hasBait,
    (turn) => turn.rather((cards) => cards.some((card) => turn.species(card) === 'elephant' && turn.isBaited(card))),
  ),
  'vulture-at-harvest': when(
    (turn) =>
      turn.hasBait && [...turn.state.rules.animals.keys()].some((card) => isPrey(turn, card) && turn.isBaited(card)),
    (turn) => turn.rather(lays(turn, 'vulture')),
  ),
  'keep-vulture': when(
    ({ hasBait }) => !hasBait,
    (turn) => turn.rather(not(lays(turn, 'vulture'))),
  ),
  'vultures-spent': when(
    (turn) => turn.hasBait && turn.unspent('vulture') === 0,
    (turn) => turn.rather(preyAtBait(turn)),
  ),
  'vulture-at-large': when(
    (turn) => turn.state.round >= LATE_ROUND && turn.hasBait && !shows('vulture')(turn) && turn.unspent('vulture') > 0,
    (turn) => turn.rather(not(preyAtBait(turn))),
  ),
  'lead-is-cheap': when(({ hasBait }) => !hasBait, leads),
  'lead-at-harvest': when(({ hasBait }) => hasBait, leads),
}

/** Advice that sounds right, and that no chapter gives. */
const DROPPED: Readonly<Record<string, Advice>> = {
  'hide your snake': hides('snake'),
  'hide your bat': hides('bat'),
  'show the stronger card': (turn) => turn.facing(([up, down]) => turn.strength(up) > turn.strength(down)),
  'keep your tiger until prey shows': when(
    (turn) => !shows(...PREY_SPECIES)(turn),
    (turn) => turn.rather(not(lays(turn, 'tiger'))),
  ),
  'never queue behind your own kind': (turn) => turn.rather((cards) => !turn.grazers(cards).some(turn.isBehind)),
  'pair whenever a tiger shows': when(shows('tiger'), (turn) => turn.rather(turn.isPair)),
  'lay two prey once the tigers are spent': when(
    (turn) => turn.unspent('tiger') === 0,
    (turn) => turn.rather((cards) => turn.prey(cards).length === 2),
  ),
}

/** What a chapter says is borne out if the gain is clear of 0 and near the figure that it quotes. */
function bearsOut(worth: number, { mean, error }: Estimate): boolean {
  const margin = Z * error
  return worth === 0
    ? Math.abs(mean) + margin < NEXT_TO_NOTHING
    : mean > margin && Math.abs(mean - worth) <= margin + ROUNDING
}

const withMargin = ({ mean, error }: Estimate, scale: number, digits: number): string =>
  `${(scale * mean).toFixed(digits)} ± ${(scale * Z * error).toFixed(digits)}`

export default async function strategy(): Promise<Figure[]> {
  const advices = Object.entries({ ...TAUGHT, ...DROPPED })
  return measure(
    advices.map(([, advice]) => advice),
    CASES,
    SEED,
  ).map(({ cases, points, wins }, i) => {
    const [name] = advices[i]
    const value = `${withMargin(points, 1, 2)} points, ${withMargin(wins, 100, 1)}% wins, in ${cases} cases`
    if (name in DROPPED) return { name: `not taught: ${name}`, value }
    const { worth } = CLAIMS[name as ClaimId]
    const target = worth === 0 ? `within ${NEXT_TO_NOTHING} of 0` : `above 0, about ${worth}`
    return { name, value, target, met: bearsOut(worth, points) }
  })
}
