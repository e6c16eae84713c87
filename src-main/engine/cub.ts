import type { StepOf } from '@shared/game/steps'
import { has } from './bits'
import { CUB } from './cards'
import { animalAt, restsOn } from './facts'
import { otherSlot, type GameState, type Tell } from './state'

export const hasCub = (state: GameState, adult: number): boolean =>
  has(state.slotsOf[CUB] & state.present, otherSlot(adult))

/** An adult that takes nothing, or is lost before it eats, leaves its cub with nothing. */
export function orphanCub(state: GameState, adult: number, cause: StepOf<'cub-unfed'>['cause'], tell: Tell): void {
  if (!hasCub(state, adult) || has(state.fed, adult)) return
  const cub = otherSlot(adult)
  state.hungry |= 1 << cub
  tell?.({
    kind: 'cub-unfed',
    rules: [cause === 'hungry' || cause === 'declined' ? 'cub.eat' : 'cub.orphan'],
    actor: animalAt(state, cub),
    targets: [animalAt(state, adult)],
    cause,
    ...restsOn({ 'cub-looks-afresh': cause === 'hungry' }),
  })
}
