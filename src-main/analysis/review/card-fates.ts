import type { ClauseId } from '@shared/game/clauses'
import type { CardFate, Reason } from '@shared/record/review'
import type { Animal, Step, StepOf } from '@shared/game/steps'
import { rounded } from '../search/statistics'

type Highlight = [fortune: CardFate, to: Animal]

function highlights(step: Step): Highlight[] {
  const toTargets = (fortune: CardFate) => (step.targets ?? []).map((target): Highlight => [fortune, target])
  const onlyRivals = step.targets?.every(({ seat }) => seat !== step.actor?.seat)
  switch (step.kind) {
    case 'eat':
      return [[step.plants[0].quality === 'withered' ? 'withered' : 'eats', step.actor]]
    case 'hungry':
    case 'cub-unfed':
    case 'hunt-none':
    case 'scavenge-none':
      return [['hungry', step.actor]]
    case 'hunt':
      return [['hunts', step.actor], ...toTargets('hunted')]
    case 'strike':
      return [['strikes', step.actor], ...toTargets('struck')]
    case 'scavenge':
      return [['scavenges', step.actor], ...toTargets('scavenged')]
    case 'snake':
      return onlyRivals ? [['scares', step.actor], ...toTargets('scared')] : toTargets('scared')
    case 'bat':
      return onlyRivals ? [['weakens', step.actor]] : []
    case 'pair-safe':
      return toTargets('safe')
    default:
      return []
  }
}

/** Names a card whichever way up it lies. */
export const subjectOf = ({ seat, card, paired }: Pick<Reason, 'seat' | 'card' | 'paired'>): string =>
  `${seat} ${card.species} ${paired ? 'pair' : card.strength}`

interface Count extends Omit<Reason, 'clause' | 'share'> {
  deals: number
  lastDeal: number
  clauses: Map<ClauseId, number>
  culprits: Animal[]
}

/** A reason, with the animal that brought it about in each deal where one did. */
export interface Finding extends Reason {
  culprits: Animal[]
}

export const reasonOf = ({ culprits, ...reason }: Finding): Reason => reason

/** Whoever took the last good plant that an animal could have had. */
function lastToEat(earlier: readonly StepOf<'eat'>[], step: StepOf<'eat'> | StepOf<'hungry'>): Animal | undefined {
  const kind = step.kind === 'eat' ? step.plants[0].kind : step.wanted[0]
  return earlier.filter(({ plants: [plant] }) => plant.kind === kind && plant.quality !== 'withered').at(-1)?.actor
}

/** Counts what becomes of each card over many playings of one round. */
export class CardFates {
  private readonly counts = new Map<string, Count>()
  private deals = 0

  /** With a `seat`, it counts only that seat's cards. */
  constructor(private readonly seat?: number) {}

  /** The listener for one more deal. */
  nextDeal(): (step: Step) => void {
    this.deals++
    const meals: StepOf<'eat'>[] = []
    return (step) => {
      for (const highlight of highlights(step)) {
        if (this.seat === undefined || highlight[1].seat === this.seat) this.count(highlight, step, meals)
      }
      if (step.kind === 'eat') meals.push(step)
    }
  }

  findings(): Finding[] {
    return [...this.counts.values()].map(({ fortune, seat, card, paired, deals, points, clauses, culprits }) => ({
      fortune,
      clause: [...clauses].sort((a, b) => b[1] - a[1])[0][0],
      seat,
      card,
      paired,
      share: rounded(deals / this.deals),
      points: rounded(points / deals, 1),
      culprits,
    }))
  }

  reasons(): Reason[] {
    return this.findings().map(reasonOf)
  }

  private count([fortune, animal]: Highlight, step: Step, meals: readonly StepOf<'eat'>[]): void {
    const paired = animal.partner !== undefined
    const name = `${subjectOf({ seat: animal.seat, card: animal.card, paired })} ${fortune}`
    let count = this.counts.get(name)
    if (!count) {
      const { key, owner, ...card } = animal.card
      count = {
        fortune,
        seat: animal.seat,
        card,
        paired,
        deals: 0,
        lastDeal: 0,
        points: 0,
        clauses: new Map(),
        culprits: [],
      }
      this.counts.set(name, count)
    }
    // A warthog eats twice in one deal.
    if (count.lastDeal < this.deals) {
      count.deals++
      const wentShort = step.kind === 'hungry' || (step.kind === 'eat' && fortune === 'withered')
      const culprit = wentShort ? lastToEat(meals, step) : step.actor
      if (culprit && culprit.card.key !== animal.card.key) count.culprits.push(culprit)
    }
    count.lastDeal = this.deals
    if (animal === step.actor) count.points += step.gain?.points ?? 0
    // Why an animal went hungry lies in its diet, which its step cites last.
    const clause = step.rules[step.kind === 'hungry' ? step.rules.length - 1 : 0]
    count.clauses.set(clause, (count.clauses.get(clause) ?? 0) + 1)
  }
}
