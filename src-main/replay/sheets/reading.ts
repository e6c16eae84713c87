import { without } from '@shared/game/card-lists'
import { HAND_SIZE } from '@shared/game/moves'
import type { GameRecord } from '@shared/record/record'
import type { Side } from '@shared/game/seats'
import { isWhole, type Reading, type Sheet } from '@shared/record/sheet'
import type { Step } from '@shared/game/steps'
import type { Moment } from '@shared/game/timeline'
import {
  ALL_ANIMALS,
  copyState,
  count,
  foodCard,
  foodName,
  handOf,
  isStocked,
  meatOf,
  members,
  NONE,
  otherSlot,
  plantsIn,
  plantsOf,
  playableCards,
  refusePlay,
  seatOf,
  seatOrder,
  slotAt,
  WHOLE_ROW,
  type GameState,
} from '../../engine'
import { misplayRound } from '../untidy'
import { watchTable } from '../timeline'
import { resolveRound, resultOf, type LaidOut } from './resolve'

const animalNames = ({ rules }: GameState, cards: number[]): string[] => cards.map((card) => rules.animalNames[card])

function possibleAt({ drawn, laid }: LaidOut, seat: number, side: Side): string[] {
  const slot = slotAt({ seat, side })
  const partner = laid.played[otherSlot(slot)]
  const fits = (card: number) => partner === NONE || !refusePlay(drawn, seat, card, partner)
  // A partner that is itself at fault must not rule out every card.
  const playable = members(playableCards(drawn, seat))
  const fitting = playable.some(fits) ? playable.filter(fits) : playable.filter((card) => card !== partner)
  return [...new Set(animalNames(drawn, fitting))]
}

function possibleInHand({ drawn, laid }: LaidOut, seat: number): string[] {
  const held = drawn.hands[seat]
  const played = laid.spent[seat] & ~drawn.spent[seat]
  // The two cards that were played need their room in the hand.
  const room = count(held | played) < HAND_SIZE ? ALL_ANIMALS & ~drawn.spent[seat] : played
  return count(held) >= HAND_SIZE ? [] : animalNames(drawn, members(room & ~held))
}

function edibleOn(laid: GameState): Reading['edible'] {
  const prey = seatOrder(laid)
    .filter((slot) => laid.rules.animals[laid.played[slot]]?.meat !== undefined)
    .map((slot) => meatOf(seatOf(slot), laid.played[slot]))
  return [...plantsIn(laid.plants), ...prey].map((food) => ({
    name: foodName(laid.rules, food),
    card: foodCard(laid.rules, food),
  }))
}

/** What can still be entered on a sheet, and how its round goes with the cards that it has. */
export function readSheet(record: GameRecord, table: LaidOut, sheet: Sheet): { reading: Reading; moments: Moment[] } {
  const { over, refilled, drawn, laid } = table
  const state = copyState(laid)
  let outcome!: Pick<Reading, 'choices' | 'result' | 'misplay'>
  const moments = watchTable(state, (tell) => {
    const steps: Step[] = []
    const { asked, result } = resolveRound(state, record.players, sheet.choices, (step) => {
      steps.push(step)
      tell?.(step)
    })
    outcome = { choices: asked, result }
    if (!sheet.misplay || !isWhole(sheet)) return
    const { step } = misplayRound(state, drawn, steps, sheet.misplay)
    outcome.misplay = { step, result: resultOf(state, drawn.meals.length) }
    tell?.(step)
  })

  const unturned = refilled.turned.map((row) => WHOLE_ROW & ~row)
  const reading: Reading = {
    round: refilled.round,
    leader: refilled.leader,
    over,
    leftover: over ? [] : without(plantsOf(refilled), sheet.plants),
    deck: plantsOf({ ...refilled, plants: unturned }),
    stocked: isStocked(refilled.plants, refilled.rules.plantsNeeded),
    seats: sheet.seats.map((_, seat) => ({
      up: possibleAt(table, seat, 'up'),
      down: possibleAt(table, seat, 'down'),
      hand: possibleInHand(table, seat),
      kept: handOf(refilled, seat),
    })),
    edible: edibleOn(laid),
    ...outcome,
  }
  return { reading, moments }
}
