import { isFault, sameChoice, type Decision, type HandQuestion, type Option, type Standing } from './review'

const COSTLIEST = 3
const QUESTIONS = 5
const TURNING_POINTS = 3
const TURNING_SWING = 0.15

/** A seat's worst faults, the worst first. */
export const costliest = (decisions: readonly Decision[], seat: number): Decision[] =>
  decisions
    .filter((decision) => decision.seat === seat && isFault(decision.grade))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST)

/** The questions that would change these grades most. A seat is asked about a card once, since one answer tells on other rounds. */
export const questionsOf = (decisions: readonly Decision[]): HandQuestion[] =>
  decisions
    .flatMap(({ round, seat, node, hand }) => (hand?.doubt ? [{ round, seat, node, ...hand.doubt }] : []))
    .sort((a, b) => b.value - a.value)
    .filter((it, i, all) => all.findIndex(({ seat, name }) => seat === it.seat && name === it.name) === i)
    .slice(0, QUESTIONS)

export const playedOption = ({ options, played }: Decision): Option | undefined =>
  options.find(({ choice }) => sameChoice(choice, played))

export interface TurningPoint {
  round: number
  node: number
  /** The seat that gained the most. */
  seat: number
  from: number
  to: number
}

/** The rounds that raised a seat's chance the most, in the order of play. */
export function turningPoints(standings: readonly Standing[]): TurningPoint[] {
  return standings
    .slice(1)
    .map(({ round, node, chances }, i) => {
      const before = standings[i].chances
      const swings = chances.map((chance, seat) => chance - before[seat])
      const seat = swings.indexOf(Math.max(...swings))
      return { round, node, seat, from: before[seat], to: chances[seat] }
    })
    .filter(({ from, to }) => to - from >= TURNING_SWING)
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.round - b.round)
}
