import type { Player } from '../../game/seats'
import type { Step, StepKind, StepOf } from '../../game/steps'
import type { Text } from '../../text/text'
import { castOf, type Narrators } from './cast'
import { FEEDING_NARRATORS } from './feeding'
import { ORDER_NARRATORS } from './order'
import { ROUND_NARRATORS } from './rounds'
import { UNTIDY_NARRATORS } from './untidy'

const NARRATORS: Narrators = { ...ROUND_NARRATORS, ...ORDER_NARRATORS, ...FEEDING_NARRATORS, ...UNTIDY_NARRATORS }

const narrateKind = <Kind extends StepKind>(kind: Kind, step: StepOf<Kind>, players: readonly Player[]): Text =>
  NARRATORS[kind](step, castOf(players))

/** One plain account of a step, about these very cards. */
export const narrate = (step: Step, players: readonly Player[]): Text => narrateKind(step.kind, step, players)
