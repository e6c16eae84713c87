import { isFault, sameChoice, type Decision, type Option, type Standing } from './review'

const COSTLIEST = 3
const TURNING_POINTS = 3
const TURNING_SWING = 0.15

/** A seat's worst faults, the worst first. */
export const costliest = (decisions: readonly Decision[], seat: number): Decision[] =>
  decisions
    .filter((decision) => decision.seat === seat && isFault(decision.grade))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST)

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
