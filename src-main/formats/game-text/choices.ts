import { SIDES, type Side } from '@shared/game/seats'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'
import type { CardSet } from '@shared/game/card-set'
import { spellingOf } from '@shared/words/card-spelling'
import { resolveChoices, reveal, seatToAct, slotAt, type GameState, type Tell } from '../../engine'
import { batProblem } from '../../replay/refusals'
import type { SeatLine, Target } from './seat-line'
import { Takes } from './takes'

interface Reader {
  cards: CardSet
  who(seat: number): Text
  /** Hears each answer just before it is made. */
  onAnswer(reply: number, wasGiven: boolean): void
  /** Runs a step that reads a seat's words, so that a `Problem` can be given its place. */
  onSeat?<Value>(seat: number, read: () => Value): Value
}

function batSlot(state: GameState, target: Target, name: Text): number {
  const { seat } = target
  const isMeant = (side: Side): boolean =>
    'side' in target
      ? side === target.side
      : target.cards.includes(state.rules.animalNames[state.played[slotAt({ seat, side })]])
  const slots = SIDES.filter(isMeant).map((side) => slotAt({ seat, side }))
  if (slots.length === 0) {
    throw new Problem(
      'bad-bat-target',
      say(en`the bat's target is not a card that ${name} played`, zh`蝙蝠的目標不是${name}出的牌`),
    )
  }
  const refusals = slots.map((slot) => batProblem(state, slot))
  if (refusals[0] && refusals.every(Boolean)) throw refusals[0]
  return slots[refusals.indexOf(undefined)]
}

/** Reveals a laid table and resolves it in place, by each seat's target and `takes`. Throws for any that does not fit. */
export function resolveAsWritten(
  state: GameState,
  seats: readonly Pick<SeatLine, 'target' | 'takes'>[],
  { cards, who, onAnswer, onSeat = (_, read) => read() }: Reader,
): void {
  const takes = seats.map((seat) => new Takes(seat.takes, state.rules))
  const tell: Tell = (step) => step.gain && takes[step.gain.seat].gain(step)
  const targets = seats.map(({ target }) => target)
  const aim = (seat: number): number | undefined => {
    const target = targets[seat]
    targets[seat] = undefined
    return target && onSeat(seat, () => batSlot(state, target, who(target.seat)))
  }
  reveal(state, tell)
  resolveChoices(state, {
    given: () => (state.ask === 'bat' ? aim(seatToAct(state)) : takes[seatToAct(state)].answer(state)),
    onAnswer,
    tell,
  })
  for (const seat of seats.keys()) {
    // A bat that was never asked had nowhere to land.
    aim(seat)
    onSeat(seat, () => {
      const unused = takes[seat].leftOver()
      if (unused === undefined) return
      const [name, card] = [who(seat), spellingOf(unused, cards)]
      const why = say(en`none of ${name}'s animals could take ${card}`, zh`${name}的動物都吃不到${card}`)
      throw new Problem('unused-take', why)
    })
  }
}
