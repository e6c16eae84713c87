import type { ClauseId } from '@shared/game/clauses'
import type { CardFate, Reason } from '@shared/record/review'
import type { Animal, Step } from '@shared/game/steps'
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
}

/** Counts what becomes of each card over many playings of one round. */
export class CardFates {
  private readonly counts = new Map<string, Count>()
  private deals = 0

  /** The listener for one more deal. */
  nextDeal(): (step: Step) => void {
    this.deals++
    return (step) => highlights(step).forEach((highlight) => this.count(highlight, step))
  }

  reasons(): Reason[] {
    return [...this.counts.values()].map(({ fortune, seat, card, paired, deals, points, clauses }) => ({
      fortune,
      clause: [...clauses].sort((a, b) => b[1] - a[1])[0][0],
      seat,
      card,
      paired,
      share: rounded(deals / this.deals),
      points: rounded(points / deals, 1),
    }))
  }

  private count([fortune, animal]: Highlight, step: Step): void {
    const { key, owner, ...card } = animal.card
    const subject = { seat: animal.seat, card, paired: animal.partner !== undefined }
    const name = `${subjectOf(subject)} ${fortune}`
    const count = this.counts.get(name) ?? { fortune, ...subject, deals: 0, lastDeal: 0, points: 0, clauses: new Map() }
    this.counts.set(name, count)
    // A warthog eats twice in one deal.
    if (count.lastDeal < this.deals) count.deals++
    count.lastDeal = this.deals
    if (animal === step.actor) count.points += step.gain?.points ?? 0
    // Why an animal went hungry lies in its diet, which its step cites last.
    const clause = step.rules[step.kind === 'hungry' ? step.rules.length - 1 : 0]
    count.clauses.set(clause, (count.clauses.get(clause) ?? 0) + 1)
  }
}
