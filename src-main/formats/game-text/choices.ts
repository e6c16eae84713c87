import { SIDES, type Side } from '@shared/game/seats'
import type { OptionName } from '@shared/game/options'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'
import type { CardSet } from '@shared/game/card-set'
import { spellingOf } from '@shared/words/card-spelling'
import {
  legalAnswers,
  mayPass,
  NONE,
  PASS,
  resolveChoices,
  reveal,
  seatToAct,
  slotAt,
  unitOf,
  type GameState,
  type Tell,
} from '../../engine'
import { batProblem } from '../../replay/refusals'
import type { Choices, Target } from './seat-line'
import { Takes } from './takes'

interface Reader {
  cards: CardSet
  who(seat: number): Text
  /** Hears each answer just before it is made. */
  onAnswer(reply: number, wasGiven: boolean): void
  /** Runs a step that reads a seat's words, so that a `Problem` can be given its place. */
  onSeat?<Value>(seat: number, read: () => Value): Value
}

function slotsMeant(state: GameState, target: Target): number[] {
  const { seat } = target
  const isMeant = (side: Side): boolean =>
    'side' in target
      ? side === target.side
      : target.cards.includes(state.rules.animalNames[state.played[slotAt({ seat, side })]])
  return SIDES.filter(isMeant).map((side) => slotAt({ seat, side }))
}

const cannotHunt = (name: Text): Problem =>
  new Problem('bad-prey', say(en`${name}'s tiger cannot pick that prey`, zh`${name}的老虎不能挑那隻獵物`))

function cannotPass(name: Text, card: Text, isAllowed: boolean, option: OptionName): Problem {
  const why = isAllowed
    ? say(en`${name}'s ${card} has no turn in which to pass`, zh`${name}的${card}沒有可以放棄的機會`)
    : say(
        en`${name}'s ${card} can pass only with the option "${option} optional"`,
        zh`${name}的${card}要有選項「${option} optional」才能放棄`,
      )
  return new Problem('bad-pass', why)
}

function batSlot(state: GameState, target: Target, name: Text): number {
  const slots = slotsMeant(state, target)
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

/** Reveals a laid table and resolves it in place, by each seat's choices. Throws for any that does not fit. */
export function resolveAsWritten(
  state: GameState,
  seats: readonly Choices[],
  { cards, who, onAnswer, onSeat = (_, read) => read() }: Reader,
): void {
  const takes = seats.map((seat) => new Takes(seat.takes, state.rules))
  const hunted = new Map<number, number>()
  const passed = new Set<number>()
  const tell: Tell = (step) => {
    if (step.gain) takes[step.gain.seat].gain(step)
    if (step.kind === 'hunt') hunted.set(step.actor.seat, slotAt(step.targets[0]))
    if (step.kind === 'pass') for (const slot of unitOf(state, slotAt(step.actor))) passed.add(slot)
  }
  const nameAt = (slot: number) => state.rules.animalNames[state.played[slot]]
  const targets = seats.map(({ target }) => target)
  const aim = (seat: number): number | undefined => {
    const target = targets[seat]
    targets[seat] = undefined
    return target && onSeat(seat, () => batSlot(state, target, who(target.seat)))
  }
  function given(): number | undefined {
    const seat = seatToAct(state)
    const { prey, passes = [], takesNone } = seats[seat]
    const isNamed = unitOf(state, state.actor).some((slot) => passes.includes(nameAt(slot)))
    if (mayPass(state) && (isNamed || (takesNone && state.ask !== 'bat'))) return PASS
    if (state.ask === 'bat') return aim(seat)
    if (state.ask === 'hunt' && prey) return slotsMeant(state, prey).find((slot) => legalAnswers(state).includes(slot))
    return takes[seat].answer(state)
  }
  reveal(state, tell)
  resolveChoices(state, {
    given,
    onAnswer,
    tell,
  })
  for (const seat of seats.keys()) {
    // A bat that was never asked had nowhere to land.
    aim(seat)
    onSeat(seat, () => {
      const { prey, passes = [] } = seats[seat]
      if (prey && !slotsMeant(state, prey).includes(hunted.get(seat) ?? NONE)) throw cannotHunt(who(seat))
      const idle = passes.find((name) => !slotsMeant(state, { seat, cards: [name] }).some((slot) => passed.has(slot)))
      if (idle) {
        const option = idle === 'bat' ? 'batLanding' : 'takingFood'
        throw cannotPass(who(seat), spellingOf(idle, cards), state.rules.options[option] === 'optional', option)
      }
      const unused = takes[seat].leftOver()
      if (unused === undefined) return
      const [name, card] = [who(seat), spellingOf(unused, cards)]
      const why = say(en`none of ${name}'s animals could take ${card}`, zh`${name}的動物都吃不到${card}`)
      throw new Problem('unused-take', why)
    })
  }
}
