import type { Ruling } from '@shared/api/referee'
import { DIETS, isGrazer, isPlant, WARTHOG_DIET, type Grazer } from '@shared/game/cards'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { optionWords } from '@shared/words/rulebook/options'
import { samePlace } from '@shared/game/seats'
import type { AskedChoice } from '@shared/record/sheet'
import type { Animal, Step, StepKind, StepOf } from '@shared/game/steps'
import type { Moment } from '@shared/game/timeline'

// Nearly every round cites a clause that has a ruling. These tests say whether the ruling itself came into play.

interface Round {
  moments: readonly Moment[]
  /** The moments of one kind of step. */
  all<Kind extends StepKind>(kind: Kind): (Moment & { step: StepOf<Kind> })[]
  steps<Kind extends StepKind>(kind: Kind): StepOf<Kind>[]
  wasAsked(kind: string, actor: Animal): boolean
}

type Test = (round: Round) => boolean

const isOwn = ({ actor, targets }: Step): boolean => targets?.[0].seat === actor?.seat
const eaterOf = ({ adult, actor }: StepOf<'eat'>) => (adult ?? actor).card.species

const tookLastWithered =
  (species: Grazer): Test =>
  ({ all }) =>
    all('eat').some(({ step, frame }) => {
      const [{ kind, quality }] = step.plants
      const betterLeft = frame.plants.some((plant) => plant.kind === kind && plant.quality !== 'withered')
      return eaterOf(step) === species && !step.fallback && quality === 'withered' && !betterLeft
    })

const harvestDecided: Test = ({ all }) =>
  all('strike').some(({ step, frame }) => {
    const [bait] = step.plants
    return bait.quality === 'harvest' && frame.plants.some(({ kind }) => kind === bait.kind)
  }) ||
  all('eat').some(({ step, frame }) => {
    const [eaten] = step.plants
    const species = eaterOf(step)
    if (eaten.quality === 'harvest') {
      return frame.plants.some(({ kind, points }) => kind === eaten.kind && points > eaten.points)
    }
    const fallback = isGrazer(species) && !step.fallback ? DIETS[species].fallback : []
    return frame.plants.some(({ kind, quality }) => quality === 'harvest' && fallback.includes(kind))
  })

const warthogWasSteered: Test = ({ all, wasAsked }) => {
  const bites = all('eat').filter(({ step }) => step.actor.card.species === 'warthog')
  return bites.some(({ step: { actor, plants }, frame }) => {
    const otherRow = frame.plants.some(({ kind }) => kind !== plants[0].kind && WARTHOG_DIET.includes(kind))
    const onlyBite = bites.filter(({ step }) => samePlace(step.actor, actor)).length === 1
    return onlyBite || (otherRow && !wasAsked('warthog', actor))
  })
}

/** For each clause, a test for each of its rulings, in the rulebook's order. */
export const RULING_TESTS: Partial<Record<ClauseId, Test[]>> = {
  'bat.weaken': [
    ({ steps, wasAsked }) =>
      steps('bat').some((step) => steps('snake').length > 0 || (isOwn(step) && !wasAsked('bat', step.actor))),
    ({ steps }) => steps('bat').some(({ targets: [{ strength = 0 }] }) => strength <= 0 || steps('hunt').length > 0),
  ],
  'feed.order': [
    ({ steps }) =>
      steps('queue').some(({ targets }) => targets.filter(({ card }) => card.species === 'warthog').length > 1),
  ],
  'tie.seat': [
    ({ steps }) => steps('tie').some(({ targets }) => new Set(targets.map(({ seat }) => seat)).size < targets.length),
  ],
  'tie.pair': [
    ({ steps }) =>
      steps('tie').some(({ targets }) => {
        const pairs = targets.filter(({ partner }) => partner).length
        const hasCub = steps('escort').some((escort) => targets.some((unit) => samePlace(unit, escort.targets[0])))
        return pairs > 1 || (pairs === 1 && hasCub)
      }),
  ],
  'feed.leave': [({ steps }) => steps('hunt').some(isOwn)],
  'elephant.eat': [tookLastWithered('elephant')],
  'buffalo.eat': [tookLastWithered('buffalo')],
  'monkey.eat': [tookLastWithered('monkey')],
  'harvest.first': [harvestDecided],
  'tiger.hunt': [({ steps }) => steps('hunt').some(({ tied }) => tied)],
  'cub.eat': [
    ({ steps }) =>
      steps('eat').some(({ adult, fallback, plants }) => adult && (fallback || plants[0].quality === 'harvest')) ||
      steps('cub-unfed').some(({ cause }) => cause === 'hungry'),
  ],
  'warthog.eat': [warthogWasSteered],
  'vulture.strike': [
    ({ steps }) =>
      steps('strike').some((step) => isOwn(step) || step.rules.includes('tie.seat')) ||
      steps('strike-missed').some(({ cause }) => cause !== 'not-prey'),
  ],
  'vulture.scavenge': [
    ({ steps, wasAsked }) =>
      steps('scavenge').some(
        (step) => step.rules[0] === 'vulture.scavenge' && (isOwn(step) || wasAsked('scavenge', step.actor)),
      ),
  ],
  'vulture.two-players': [
    ({ steps }) =>
      steps('scavenge').some(({ rules, hadFed }, nth) => rules[0] === 'vulture.two-players' && (hadFed || nth > 0)),
  ],
  'round.forage': [
    ({ moments }) => {
      const first = moments.find(({ step }) => step.gain)?.step.gain
      return !first || first.cards.every((card) => !isPlant(card) || card.quality === 'withered')
    },
  ],
}

/** The rulings of ours that a resolved round rests on. */
export function rulingsIn(moments: readonly Moment[], choices: readonly AskedChoice[], options: Options): Ruling[] {
  const all = <Kind extends StepKind>(kind: Kind) =>
    moments.filter(({ step }) => step.kind === kind) as (Moment & { step: StepOf<Kind> })[]
  const round: Round = {
    moments,
    all,
    steps: (kind) => all(kind).map(({ step }) => step),
    wasAsked: (kind, actor) =>
      choices.some((asked) => asked.answers[0].move.kind === kind && samePlace(asked.actor, actor)),
  }
  const rulings = CLAUSE_IDS.flatMap((clause) =>
    (RULEBOOK[clause].rulings ?? [])
      .filter((_, i) => RULING_TESTS[clause]?.[i](round))
      .map((text) => ({ clause, text })),
  )
  // What a snake does about a pair is a ruling that the rulebook gives as an option.
  const snakeMetPair = round.steps('pair-safe').some(({ actor }) => actor.card.species === 'snake')
  return snakeMetPair
    ? [{ clause: 'snake.scare', text: optionWords('snakeAtPair', options.snakeAtPair) }, ...rulings]
    : rulings
}
