import { ANIMALS, lowest } from '../../engine'
import { LEAD, POINTS, type Aim, type Appraisal } from './appraisal'

/** A way of playing. Nobody is told a seat's style: it is read from the seat's plays. */
export interface Style {
  aim: Aim
  /** In mean plants: the temperature of its softmax over any two cards. */
  sway: number
  /** The share of its plays that are any two cards. */
  slips: number
  /** How often it shows the plainer card: a grazer before a hunter or a trick. Left out where it weighs that too. */
  showsPlainer?: number
  /** How likely it is before a card has been seen. */
  prior: number
}

export const STYLES: readonly Style[] = [
  { aim: POINTS, sway: 0.12, slips: 0.01, showsPlainer: 0.96, prior: 0.25 },
  { aim: LEAD, sway: 0.15, slips: 0.02, prior: 0.25 },
  { aim: POINTS, sway: 0.3, slips: 0.1, showsPlainer: 0.6, prior: 0.17 },
  { aim: LEAD, sway: 0.18, slips: 0.4, prior: 0.13 },
  { aim: POINTS, sway: 1, slips: 1, showsPlainer: 0.5, prior: 0.2 },
]

/** In mean plants: the temperature of the choice of which card to show. */
const SIDE_SWAY = 0.08

/** The chance that of two cards, weighed already, `up` is the one shown. */
export function chanceOfShowing(appraisal: Appraisal, style: Style, up: number, down: number): number {
  const { aim, showsPlainer } = style
  if (showsPlainer !== undefined) return up < down ? showsPlainer : 1 - showsPlainer
  const lean = 1 / (1 + Math.exp((appraisal.faceUp(down, aim) - appraisal.faceUp(up, aim)) / SIDE_SWAY))
  return 0.1 + 0.8 * lean
}

/** Keeps the softmax's terms finite in a box with one enormous card. */
const MOST_LIKING = 200

/** How much a style likes any two of some cards, by `card * ANIMALS + other`: 0 where they may not go together. */
export function likings(appraisal: Appraisal, { aim, sway }: Style, cards: number): Float64Array {
  const table = new Float64Array(ANIMALS * ANIMALS)
  appraisal.weigh(cards, aim)
  for (let rest = cards; rest !== 0; rest &= rest - 1) {
    const card = lowest(rest)
    for (let others = rest & (rest - 1); others !== 0; others &= others - 1) {
      const other = lowest(others)
      const score = appraisal.together(card, other, aim) / sway
      const liking = score === -Infinity ? 0 : Math.exp(Math.max(-MOST_LIKING, Math.min(MOST_LIKING, score)))
      table[card * ANIMALS + other] = table[other * ANIMALS + card] = liking
    }
  }
  return table
}
