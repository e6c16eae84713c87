import { keysIn } from './steps'
import type { Moment } from './timeline'

/**
 * The indexes of the moments that tell what happened to a card in the round shown at `index`.
 * For an animal that went hungry, these include the meals that emptied its rows. For food from an earlier round,
 * they are from the round in which it was eaten.
 */
export function storyOf(moments: readonly Moment[], index: number, key: string): number[] {
  const indexes = [...moments.keys()]
  const about = (i: number) => keysIn(moments[i].step).includes(key)
  const eatenAt = indexes.find((i) => i <= index && moments[i].step.gain?.cards.some((card) => card.key === key))
  const { round } = moments[eatenAt ?? index].frame
  const inRound = indexes.filter((i) => moments[i].frame.round === round)

  // A card in hand has no story yet.
  const isUnplayed = moments[index].frame.seats.some((seat) => seat.hand.some((card) => card.key === key))
  if (isUnplayed) return []

  const own = inRound.filter(about)
  const beatenBy = own.flatMap((at) => {
    const { step } = moments[at]
    if (step.actor?.card.key !== key && step.actor?.partner?.key !== key) return []
    return inRound.filter((i) => i < at && tookWhatWasWanted(moments[i], moments[at]))
  })
  return [...new Set([...own, ...beatenBy])].sort((a, b) => a - b)
}

function tookWhatWasWanted({ step: earlier }: Moment, { step }: Moment): boolean {
  if (step.kind === 'hungry')
    return Boolean(earlier.gain && earlier.plants?.some((plant) => step.wanted.includes(plant.kind)))
  if (step.kind !== 'hunt-none') return false
  const gone =
    earlier.kind === 'eat' ? [earlier.actor] : earlier.gain || earlier.kind === 'snake' ? earlier.targets : []
  return (gone ?? []).some((animal) => animal.card.meat !== undefined && !animal.partner)
}
