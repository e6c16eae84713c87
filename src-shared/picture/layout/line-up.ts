import { isHidden, type AnimalCard } from '../../game/cards'
import type { Frame, Laid } from '../../game/frame'
import { SIDES, type Place } from '../../game/seats'
import { keysOf, type Step } from '../../game/steps'

/** A revealed card. */
export interface Member extends Place {
  card: AnimalCard
  laid: Laid
}

/** Who stands where, once the cards have left their seats. */
export interface LineUp {
  /** Whose turn it is: one animal, or a pair. */
  actors: Member[]
  /** Those still to eat, the first in front. */
  queued: Member[]
  /** Those that have had their turn, have lost it, or take none. */
  aside: Member[]
  /** Unknown until the queue is built. */
  next?: Member[]
  /** How many queued at the start, which sets their size for the whole round. */
  longest: number
}

/** In seat order, from the leader. */
function membersOf({ seats, leader }: Frame): Member[] {
  return seats.flatMap((_, i) => {
    const seat = (Math.max(0, leader) + i) % seats.length
    return SIDES.flatMap((side) => {
      const laid = seats[seat][side]
      return laid && !isHidden(laid.card) ? [{ seat, side, laid, card: laid.card }] : []
    })
  })
}

/** Without a step or an actor, cards stay in their seats until the queue is known, for a lesson may be asking for it. */
export function hasLinedUp(frame: Frame, step?: Step, actor?: string): boolean {
  const laid = frame.seats.flatMap(({ up, down }) => [up ?? [], down ?? []].flat())
  if (laid.length === 0 || laid.some(({ faceDown }) => faceDown)) return false
  if (frame.queue.length > 0 || actor !== undefined || step?.kind === 'queue') return true
  return step?.actor !== undefined && step.kind !== 'play'
}

const strengthOf = ({ card, laid }: Member): number | undefined => laid.strength ?? card.strength

/** `actor` is the key of the card that is being asked to choose. */
export function lineUpOf(frame: Frame, step?: Step, actor?: string): LineUp {
  const members = membersOf(frame)
  const named = (keys: string[]): Member[] => keys.flatMap((key) => members.filter(({ card }) => card.key === key))
  const unitOf = (member: Member): Member[] =>
    member.laid.paired ? members.filter(({ seat }) => seat === member.seat) : [member]
  const isWaiting = ({ laid }: Member): boolean => laid.fate === 'waiting'

  // Until the engine has built the queue, the animals stand by the numbers that they show.
  const built = frame.queue.length > 0
  const strong = members.filter((member) => strengthOf(member) !== undefined)
  const adults = built
    ? named(frame.queue.flatMap(keysOf))
    : strong.sort((a, b) => (strengthOf(b) ?? 0) - (strengthOf(a) ?? 0))
  const cubsOf = ({ seat, laid }: Member): Member[] =>
    laid.fate === 'waiting' || laid.fate === 'fed'
      ? members.filter((other) => other.seat === seat && other.card.species === 'cub')
      : []
  const order = adults.flatMap((adult) => [adult, ...cubsOf(adult)])

  const feeder = frame.feeding === undefined ? [] : named(keysOf(frame.queue[frame.feeding])).filter(isWaiting)
  const asked = actor === undefined ? feeder : named([actor]).flatMap(unitOf)
  const actors = step ? named(step.actor ? keysOf(step.actor) : []) : asked
  const eatenNow = step?.gain?.cards.map(({ key }) => key) ?? []
  const offStage = (member: Member): boolean => !actors.includes(member) && !eatenNow.includes(member.card.key)

  const queued = order.filter((member) => isWaiting(member) && offStage(member))
  const aside = members.filter((member) => offStage(member) && !queued.includes(member))
  const first = queued.at(0) ?? aside.find((member) => member.card.species === 'vulture' && isWaiting(member))
  const longest = members.filter((member) => strong.includes(member) || member.card.species === 'cub').length
  return { actors, queued, aside, next: built ? (first ? unitOf(first) : []) : undefined, longest }
}
