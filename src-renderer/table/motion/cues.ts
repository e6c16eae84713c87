import { leftId, queueId } from '@shared/picture/layout'
import type { Point } from '@shared/picture/geometry'
import type { Piece } from '@shared/picture/layout/scene/piece'
import { keysOf, type Step } from '@shared/game/steps'
import type { Span } from './easing'
import { flee, flutter, hiss, pounce, pulse, reach, sag, shake, swoop, toddle, toss, type Flourish } from './flourishes'

export interface Cue {
  span?: Span
  flourish?: Flourish
}

/** By piece id. */
export type Cues = Map<string, Cue>

const CARRIED: Span = [0.5, 1]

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
  const aimed = (ids: string[], key: string, make: (goal: Point) => Flourish): void => {
    const goal = after.get(leftId(key)) ?? before.get(key)
    const pieces = ids.flatMap((id) => after.get(id) ?? [])
    if (!goal) return
    for (const { id, x, y } of pieces) {
      cue([id], { span: CARRIED, flourish: make({ x: goal.x + x - pieces[0].x, y: goal.y + y - pieces[0].y }) })
    }
  }
  const actors = step.actor ? keysOf(step.actor) : []
  const targets = (step.targets ?? []).flatMap(keysOf)
  // Rows and piles make room only once the food is on its way.
  if (step.gain)
    cue(
      [...after.keys()].filter((id) => before.has(id) && !id.startsWith(queueId(''))),
      { span: CARRIED },
    )
  cue(step.gain?.cards.map(({ key }) => key) ?? [], { span: CARRIED, flourish: toss(CARRIED) })

  switch (step.kind) {
    case 'refill':
      inTurn(step.plants.map(({ key }) => key))
      break
    case 'queue':
      inTurn(step.targets.map(({ card }) => queueId(card.key)))
      break
    case 'harvest-aside':
      cue(
        step.plants.map(({ key }) => key),
        { flourish: pulse([0, 0.8]) },
      )
      break
    case 'tie':
      cue([...targets, ...targets.map(queueId)], { flourish: pulse([0, 0.8]) })
      break
    case 'leader':
    case 'forage':
      cue([`token:${step.kind}`], { span: [0, 0.8], flourish: toss([0, 0.8]) })
      break
    case 'pair':
      aimed([actors[0]], actors[1], (goal) => reach(goal, 0.3, [0, 0.7]))
      aimed([actors[1]], actors[0], (goal) => reach(goal, 0.3, [0, 0.7]))
      break
    case 'escort':
      aimed(actors, targets[0], (goal) => toddle(goal, 0.45))
      break
    case 'pair-safe':
      aimed(actors, targets[0], (goal) => reach(goal, 0.35, [0, 0.7]))
      cue(targets, { flourish: pulse([0.25, 0.9]) })
      break
    case 'bat':
      cue(actors, { span: [0, 0.7], flourish: flutter })
      cue(targets, { span: [0.6, 0.8], flourish: sag })
      break
    case 'snake':
      cue(actors, { flourish: hiss })
      for (const target of targets) aimed([target], actors[0], flee)
      break
    case 'hunt':
      aimed(actors, targets[0], pounce)
      break
    case 'strike':
    case 'scavenge':
      aimed(actors, targets[0], swoop)
      break
    case 'eat':
      aimed(actors, step.plants[0].key, (goal) =>
        step.actor.card.species === 'cub' ? toddle(goal, 0.55) : reach(goal, 0.55, [0, 0.9]),
      )
      break
    case 'hungry':
    case 'cub-unfed':
    case 'hunt-none':
    case 'scavenge-none':
    case 'strike-missed':
    case 'bat-idle':
    case 'snake-idle':
    case 'snake-again':
      cue(actors, { flourish: shake })
  }
  return cues
}
