import type { Point } from '@shared/picture/geometry'
import { Z, type Piece } from '@shared/picture/layout/scene/piece'
import { keysOf, type Step } from '@shared/game/steps'
import type { Span } from './easing'
import { flee, flutter, hiss, pounce, pulse, reach, sag, shake, swoop, toddle, toss, type Flourish } from './flourishes'

export interface Cue {
  span?: Span
  flourish?: Flourish
}

/** By piece id. */
export type Cues = Map<string, Cue>

const STEPPING_UP: Span = [0, 0.4]
const CARRIED: Span = [0.5, 0.9]

/** The motion of each rule. `before` is the table as the step finds it, and `after` as it leaves it. */
export function cuesOf(step: Step, before: ReadonlyMap<string, Piece>, after: ReadonlyMap<string, Piece>): Cues {
  const cues: Cues = new Map()
  const cue = (ids: string[], value: Cue): void => ids.forEach((id) => cues.set(id, value))
  const inTurn = (ids: string[]): void =>
    ids.forEach((id, i) => {
      const start = (0.5 * i) / Math.max(1, ids.length - 1)
      cues.set(id, { span: [start, start + 0.5] })
    })
  /** The cards move side by side, as the first one heads for the goal. */
  const aimed = (ids: string[], goal: Piece | undefined, make: (goal: Point) => Flourish): void => {
    const pieces = ids.flatMap((id) => after.get(id) ?? [])
    if (!goal) return
    for (const { id, x, y } of pieces) {
      cue([id], { span: STEPPING_UP, flourish: make({ x: goal.x + x - pieces[0].x, y: goal.y + y - pieces[0].y }) })
    }
  }
  const actors = step.actor ? keysOf(step.actor) : []
  const targets = (step.targets ?? []).flatMap(keysOf)
  const prey = before.get(targets[0])
  // The last to eat leaves the stage at once. The queue and the plants close up only when the food has been taken.
  for (const { id, z } of step.gain ? before.values() : []) cue([id], { span: z >= Z.stage ? STEPPING_UP : CARRIED })
  cue(actors, { span: STEPPING_UP })
  cue(step.gain?.cards.map(({ key }) => key) ?? [], { span: CARRIED, flourish: toss(CARRIED) })

  switch (step.kind) {
    case 'refill':
      inTurn(step.plants.map(({ key }) => key))
      break
    case 'queue':
      inTurn(targets)
      break
    case 'harvest-aside':
      cue(
        step.plants.map(({ key }) => key),
        { flourish: pulse([0, 0.8]) },
      )
      break
    case 'tie':
      inTurn([...after.keys()].filter((id) => id.startsWith('tie:')))
      cue(targets, { flourish: pulse([0.5, 1]) })
      break
    case 'leader':
    case 'forage':
      cue([`token:${step.kind}`], { span: [0, 0.8], flourish: toss([0, 0.8]) })
      break
    case 'pair':
      aimed([actors[0]], after.get(actors[1]), (goal) => reach(goal, 0.3, [0.4, 1]))
      aimed([actors[1]], after.get(actors[0]), (goal) => reach(goal, 0.3, [0.4, 1]))
      break
    case 'escort':
      aimed(actors, after.get(targets[0]), (goal) => toddle(goal, 0.45))
      break
    case 'pair-safe':
      aimed(actors, after.get(targets[0]), (goal) => reach(goal, 0.35, [0, 0.7]))
      cue(targets, { flourish: pulse([0.25, 0.9]) })
      break
    case 'bat':
      // The victim drops back, and the others pass it, once the bat has bitten.
      cue(
        [...before.values()].flatMap(({ id, place, z }) => (place && z < Z.stage && before.has('stage') ? [id] : [])),
        { span: [0.55, 1] },
      )
      aimed(actors, before.has('stage') ? prey : after.get(targets[0]), flutter)
      cue(targets, { span: cues.get(targets[0])?.span, flourish: sag })
      break
    case 'snake':
      cue(actors, { span: STEPPING_UP, flourish: hiss })
      cue(targets, { span: [0.4, 1], flourish: flee })
      break
    case 'hunt':
      aimed(actors, prey, pounce)
      break
    case 'strike':
    case 'scavenge':
      aimed(actors, prey, swoop)
      break
    case 'eat':
      aimed(actors, before.get(step.plants[0].key), (goal) =>
        step.actor.card.species === 'cub' ? toddle(goal, 0.8) : reach(goal, 0.8, [0.1, 0.9]),
      )
      break
    case 'pass':
    case 'hungry':
    case 'cub-unfed':
    case 'hunt-none':
    case 'scavenge-none':
    case 'strike-missed':
    case 'bat-idle':
    case 'snake-idle':
    case 'snake-again':
      cue(actors, { span: STEPPING_UP, flourish: shake })
  }
  return cues
}
