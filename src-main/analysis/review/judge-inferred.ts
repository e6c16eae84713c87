import { FAULTS, isFault, type Doubt, type Grade, type MaybeHeld } from '@shared/record/review'
import { downOf, members, seatToAct, upOf } from '../../engine'
import { CUT_OFFS, gradeOf } from './grades'
import type { Evidence } from './inference'
import { verdictOf, type Verdict } from './judge'
import type { Budget } from '../search/search'
import { searchHands, type RatedHand } from '../search/search-hands'
import { rounded, sum } from '../search/statistics'
import { cardsNamed } from '../search/traits'
import { withHand } from '../search/view'

/** Blame, and the grade `best`, need this share of the hands. */
const SURE = 0.7
/** A card is not worth asking about if it is as sure as this to have been held, or not to have been. */
const SETTLED = 0.93
/** With less than this share of the hands at fault, a grade does not hang on anything. */
const HANGING = 0.25
const ALL_BUT_CERTAIN = 0.99

/** The play, as it would be graded with one hand. */
interface Reckoning extends RatedHand {
  loss: number
  error: number
  grade: Grade
}

function meanOf(hands: readonly Reckoning[], value: (hand: Reckoning) => number | boolean): number {
  return sum(hands.map((hand) => hand.share * Number(value(hand)))) / sum(hands.map(({ share }) => share))
}

/** A fault only if it is one with most hands, and then as bad as it is with half of them. */
function gradeOver(hands: readonly Reckoning[]): Grade {
  const atLeast = FAULTS.map((_, i) => meanOf(hands, ({ grade }) => isFault(grade) && FAULTS.indexOf(grade) >= i))
  if (atLeast[0] >= SURE) return FAULTS[atLeast.filter((share) => share >= 0.5).length - 1]
  return meanOf(hands, ({ grade }) => grade === 'best') >= SURE ? 'best' : 'fine'
}

function lossAt(hands: readonly Reckoning[], share: number): number {
  let reached = 0
  const sorted = [...hands].sort((a, b) => a.loss - b.loss)
  return rounded((sorted.find((hand) => (reached += hand.share) >= share) ?? sorted[0]).loss)
}

/** Grades a play over the hands that its seat may have held. Each is judged from the seat's view at the time. */
export function judgeInferred({
  view,
  played,
  answers,
  hands: drawn,
  ...budget
}: Budget & Evidence & { hands: number[] }): Verdict {
  const { rules } = view
  const hands = searchHands(view, drawn, played, budget).map((hand): Reckoning => {
    const place = hand.rated.findIndex(({ option }) => option === played)
    const { loss, error } = hand.rated[place]
    return { ...hand, loss, error, grade: place === 0 ? 'best' : gradeOf({ loss, error }, rules.players) }
  })
  const grade = gradeOver(hands)
  const loss = meanOf(hands, (hand) => hand.loss)
  const atFault = meanOf(hands, (hand) => isFault(hand.grade))
  const chances = rules.animals.map((_, card) => meanOf(hands, ({ hand }) => (hand >> card) & 1))

  function maybeHeld(card: number, chance: number): MaybeHeld {
    const name = rules.animalNames[card]
    const isKnown = (view.hands[seatToAct(view)] >> card) & 1 || answers.some((it) => it.held && it.card === name)
    return { name, card: rules.animals[card], chance: isKnown ? 1 : rounded(Math.min(chance, ALL_BUT_CERTAIN), 2) }
  }

  function doubtAbout(name: string): Doubt[] {
    const twins = cardsNamed(rules, name)
    const chance = meanOf(hands, ({ hand }) => (hand & twins) !== 0)
    if (Math.max(chance, 1 - chance) > SETTLED) return []
    const [ifHeld, ifNot] = [true, false].map((held) => {
      const fitting = hands.filter(({ hand }) => ((hand & twins) !== 0) === held)
      return { grade: gradeOver(fitting), loss: rounded(meanOf(fitting, (hand) => hand.loss)) }
    })
    if (ifHeld.grade === ifNot.grade || !(isFault(ifHeld.grade) || isFault(ifNot.grade))) return []
    // Blame that comes or goes counts for as much as a mistake, beside the change in the loss.
    const change = (it: typeof ifHeld) =>
      Math.abs(it.loss - loss) + (isFault(it.grade) === isFault(grade) ? 0 : CUT_OFFS[rules.players].mistake)
    const value = rounded(chance * change(ifHeld) + (1 - chance) * change(ifNot))
    return [{ ...maybeHeld(members(twins)[0], chance), ifHeld, ifNot, value }]
  }
  const [doubt] = [...new Set(rules.animalNames)].flatMap(doubtAbout).sort((a, b) => b.value - a.value)

  const isAlike = (hand: Reckoning) => Number(hand.grade === grade) + Number(isFault(hand.grade) === isFault(grade))
  const likeliness = ({ hand }: Reckoning) => sum(members(hand).map((card) => chances[card]))
  const [likely] = [...hands].sort((a, b) => isAlike(b) - isAlike(a) || likeliness(b) - likeliness(a))
  // A twin of a card makes no other play.
  const nameOf = (option: number) => `${rules.animalNames[upOf(option)]}, ${rules.animalNames[downOf(option)]}`
  const rated = likely.rated.filter(
    ({ option }, i, all) =>
      option === played ||
      (nameOf(option) !== nameOf(played) && all.findIndex((it) => nameOf(it.option) === nameOf(option)) === i),
  )
  const spread = meanOf(hands, (hand) => (hand.loss - loss) ** 2)
  return {
    ...verdictOf(withHand(view, likely.hand), rated, played, budget),
    grade,
    loss: rounded(loss),
    error: rounded(Math.sqrt(meanOf(hands, ({ error }) => error) ** 2 + spread / drawn.length)),
    stake: rounded(meanOf(hands, (hand) => hand.rated[hand.rated.length - 1].loss)),
    sure: rounded(Math.min(ALL_BUT_CERTAIN, isFault(grade) ? atFault : 1 - atFault), 2),
    hand: {
      likely: members(likely.hand).map((card) => maybeHeld(card, chances[card])),
      faultLoss: rounded(meanOf(hands, (hand) => (isFault(hand.grade) ? hand.loss : 0))),
      losses: [lossAt(hands, 0.1), lossAt(hands, 0.9)],
      ...(doubt && { doubt }),
      hangs: doubt !== undefined && !isFault(grade) && atFault >= HANGING,
    },
  }
}
