import { animalFaces, type CardSet } from '../game/card-set'
import { animalName, isHidden, isPlant, plantName, totalValue } from '../game/cards'
import type { Frame, Laid } from '../game/frame'
import type { Options } from '../game/options'
import { UNKNOWN } from '../game/position'
import type { Player } from '../game/seats'
import { sheetOfPosition, type Board } from './board'

const laidOn = ({ seats }: Frame): Laid[] => seats.flatMap(({ up, down }) => [up ?? [], down ?? []].flat())
const isUntouched = (frame: Frame): boolean => laidOn(frame).every(({ fate }) => fate === 'waiting')

/** A lesson's table, from its frames up to the one on show. It goes back to before the animals fed. */
export function boardOfFrames(
  frames: readonly Frame[],
  { players, options, cards }: { players: readonly Player[]; options: Options; cards: CardSet },
): Board {
  const { round } = frames[frames.length - 1]
  const inRound = frames.filter((frame) => frame.round === round)
  const frame = inRound.filter(isUntouched).at(-1) ?? inRound[0]
  const faces = animalFaces(cards)
  const nameOf = (card: Laid['card']) => (isHidden(card) ? UNKNOWN : animalName(card, faces))
  // A table that opens in the middle of the feeding has some of its plants in the food piles.
  const eaten = frame.seats.map(({ food }) => (isUntouched(frame) ? [] : food))
  const seats = frame.seats.map(({ up, down, hand }) => {
    const [first, second] = [up, down].map((laid) => laid && nameOf(laid.card))
    const held = hand.map(nameOf).filter((name) => name !== UNKNOWN)
    const laid = held.length > 0 ? [first ?? [], second ?? []].flat().filter((name) => name !== UNKNOWN) : []
    return { up: first, down: second, hand: [...held, ...laid] }
  })
  const points = frame.seats.map((seat, at) => (round > 1 ? seat.points - totalValue(eaten[at]) : 0))
  const plants = [...frame.plants, ...eaten.flat().filter(isPlant)].map(plantName)
  // Some tables show no leader.
  const leader = Math.max(0, frame.leader)
  const sheet = sheetOfPosition({ round, leader, points, plants, seats })
  return { details: { players: [...players], leader, options }, cards, sheet }
}
