import { PLANT_KINDS, type HiddenCard, type PlantCard } from '@shared/game/cards'
import type { Fate, Frame, Laid, SeatFrame } from '@shared/game/frame'
import { HAND_SIZE } from '@shared/game/moves'
import type { Viewer } from '@shared/game/seats'
import { count, has, members } from './bits'
import { ANIMALS, NONE, PLANTS, plantsIn } from './cards'
import { deckAfterDraw } from './deal'
import { animalAt, animalCard, foodBySeat, foodCard, plantCard } from './facts'
import { placeOf, seatOf, type GameState } from './state'

// A frame is built up from what the viewer may know. Nothing is copied from the state and then hidden.

const knows = (viewer: Viewer, seat: number): boolean => viewer === 'all' || viewer === seat

const cardBack = (key: string, owner: number): HiddenCard => ({ key, owner, hidden: true })

export function fateAt(state: GameState, slot: number): Fate {
  if (has(state.eaten, slot)) return 'eaten'
  if (has(state.fed, slot)) return 'fed'
  if (!has(state.present, slot)) return 'scared'
  return has(state.hungry, slot) ? 'hungry' : 'waiting'
}

function laidAt(state: GameState, slot: number, viewer: Viewer): Laid | undefined {
  const isUnknown = state.played[slot] === NONE
  if (isUnknown && !has(state.present, slot)) return undefined
  const seat = seatOf(slot)
  const faceDown = !state.revealed && placeOf(slot).side === 'down'
  if (isUnknown || (faceDown && !knows(viewer, seat))) {
    return { card: cardBack(`${faceDown ? 'd' : 'u'}${seat}`, seat), faceDown, fate: 'waiting', paired: false }
  }
  const { card, strength } = animalAt(state, slot)
  const laid: Laid = { card, faceDown, fate: fateAt(state, slot), paired: has(state.paired, slot) }
  if (strength !== card.strength) laid.strength = strength
  if (state.landedOn[slot] !== NONE) laid.landedOn = placeOf(state.landedOn[slot])
  return laid
}

function handSize(state: GameState, seat: number): number {
  if (state.drawn === 0) return 0
  const hasLaid = state.played[seat * 2] !== NONE || has(state.present, seat * 2)
  return state.ask === 'play' && !hasLaid ? HAND_SIZE : HAND_SIZE - 2
}

function seatFrame(state: GameState, seat: number, food: number[], viewer: Viewer): SeatFrame {
  const known = knows(viewer, seat) ? members(state.hands[seat]) : []
  const backs = Math.max(0, handSize(state, seat) - known.length)
  const up = laidAt(state, seat * 2, viewer)
  const down = laidAt(state, seat * 2 + 1, viewer)
  return {
    points: state.points[seat],
    food: food.map((card) => foodCard(state.rules, card)),
    hand: [
      ...known.map((card) => animalCard(state.rules, seat, card)),
      ...Array.from({ length: backs }, (_, i) => cardBack(`h${seat}.${i}`, seat)),
    ],
    deck: state.drawn === 0 ? ANIMALS : deckAfterDraw(state.drawn),
    ...(up && { up }),
    ...(down && { down }),
  }
}

const byRow = (a: PlantCard, b: PlantCard): number =>
  PLANT_KINDS.indexOf(a.kind) - PLANT_KINDS.indexOf(b.kind) || a.points - b.points

export function frameOf(state: GameState, viewer: Viewer): Frame {
  const frame: Frame = {
    round: state.round,
    leader: state.leader,
    seats: foodBySeat(state).map((food, seat) => seatFrame(state, seat, food, viewer)),
    plants: plantsIn(state.plants)
      .map((plant) => plantCard(state.rules, plant))
      .sort(byRow),
    plantDeck: state.turned.reduce((left, row) => left - count(row), PLANTS),
    queue: state.queue.map((slot) => animalAt(state, slot)),
  }
  if (state.forager !== NONE) frame.forager = state.forager
  if (state.queue.length > 0 && state.turn > 0) frame.feeding = state.turn - 1
  return frame
}
