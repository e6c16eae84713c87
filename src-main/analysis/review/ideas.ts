import type { AnimalFace } from '@shared/game/cards'
import { isSetback, type Idea, type Theme } from '@shared/record/review'
import type { Animal } from '@shared/game/steps'
import { NONE, seatToAct, slotAt } from '../../engine'
import { subjectOf, type Finding } from './card-fates'
import { rounded, sum } from '../search/statistics'
import { traitsOf } from '../search/traits'
import { cardsOf, savedCard, type Trial } from './trials'
import type { View } from '../search/view'

// Names the cause of a loss. What the best option gained over the one played is split into the seat's points, its
// rivals' points, its cards and its place. The largest part is then traced to what happened to one card.

/** A sentence needs this share of the deals, and this much more of them than the other option has. */
const OFTEN = 0.35
const OFTENER = 0.2
/** The share of the cases that one visible card has to account for to be named. */
const MOSTLY = 0.6
/** In mean plants: a smaller part explains nothing. */
const SLIGHT = 0.05
/** What can be seen in this round makes the better lesson, so the later rounds' parts count for this much. */
const LATER = 0.5

const EATEN: Theme[] = ['fed-a-tiger', 'took-the-bait', 'left-for-vulture']

const isTrick = ({ species }: AnimalFace): boolean => species === 'bat' || species === 'snake'

/** The card behind most of a finding's cases, if it is one that the seat could see. */
function culpritOf(view: View, { culprits }: Finding): Idea['by'] {
  const isSeen = (animal: Animal) => animal.seat === seatToAct(view) || view.played[slotAt(animal)] !== NONE
  const cases = ({ card }: Animal) => culprits.filter((other) => other.card.key === card.key).length
  const culprit = culprits.find((animal) => isSeen(animal) && cases(animal) >= MOSTLY * culprits.length)
  if (!culprit) return undefined
  const { key, owner, ...card } = culprit.card
  return { seat: culprit.seat, card }
}

const LOSSES: Partial<Record<Finding['fortune'], Theme>> = {
  hunted: 'fed-a-tiger',
  struck: 'took-the-bait',
  scavenged: 'left-for-vulture',
  scared: 'scared-by-snake',
}

/** Going hungry and getting a withered plant are one setback, told apart by whether another animal ate first. */
function setbacksOf({ findings, deals }: Trial, seat: number): (Finding & { theme: Theme })[] {
  const setbacks = new Map<string, Finding & { theme: Theme }>()
  const add = (finding: Finding, theme: Theme, share: number, culprits: Animal[]) => {
    const name = `${subjectOf(finding)} ${theme}`
    const same = setbacks.get(name) ?? { share: 0, culprits: [] }
    setbacks.set(name, { ...finding, theme, share: same.share + share, culprits: [...same.culprits, ...culprits] })
  }
  for (const finding of findings) {
    const { fortune, card, share, culprits } = finding
    // A cub shares its adult's fate.
    if (finding.seat !== seat || !isSetback(finding) || card.species === 'cub') continue
    const theme =
      LOSSES[fortune] ?? (card.species === 'tiger' || card.species === 'vulture' ? 'idle-hunter' : undefined)
    if (theme) add(finding, theme, share, culprits)
    else {
      add(finding, 'beaten-to-food', culprits.length / deals, culprits)
      add(finding, 'nothing-to-eat', share - culprits.length / deals, [])
    }
  }
  return [...setbacks.values()]
}

function setbackIdea(view: View, played: Trial, best: Trial, themes?: Theme[]): Idea | undefined {
  const seat = seatToAct(view)
  const anyway = setbacksOf(best, seat)
  const [worst] = setbacksOf(played, seat)
    .map((it) => {
      const same = anyway.find((other) => other.theme === it.theme && subjectOf(other) === subjectOf(it))
      const excess = it.share - (same?.share ?? 0)
      // Being eaten also feeds a rival.
      return { ...it, excess, weight: excess * (it.fortune === 'scared' || !LOSSES[it.fortune] ? 1 : 1.5) }
    })
    .filter(({ theme, share, excess }) => share >= OFTEN && excess >= OFTENER && (themes?.includes(theme) ?? true))
    .sort((a, b) => b.weight - a.weight)
  if (!worst) return undefined
  const by = culpritOf(view, worst)
  const cases = by
    ? worst.culprits.filter(({ seat, card }) => seat === by.seat && card.species === by.card.species)
    : []
  const share = by ? cases.length / played.deals : Math.min(1, worst.share)
  return by && share >= OFTEN
    ? { theme: worst.theme, card: worst.card, share, by }
    : { theme: worst.theme, card: worst.card, share: Math.min(1, worst.share) }
}

const MISSES: Partial<Record<Finding['fortune'], Theme>> = {
  eats: 'missed-food',
  hunts: 'missed-hunt',
  strikes: 'missed-vulture',
  scavenges: 'missed-vulture',
  scares: 'missed-trick',
  weakens: 'missed-trick',
}

/** What a card of the best play did, which was not played: for points of its own, or else as a trick. */
function missedIdea(view: View, played: Trial, best: Trial, tricks: boolean): Idea | undefined {
  const { animals } = view.rules
  const unplayed = cardsOf(view, best).filter((card) => !cardsOf(view, played).includes(card))
  const isUnplayed = ({ card, paired }: Finding) =>
    unplayed.some((it) => animals[it].species === card.species && (paired || animals[it].strength === card.strength))
  const [missed] = best.findings
    .filter((it) => MISSES[it.fortune] && isUnplayed(it) && it.share >= OFTEN && isTrick(it.card) === tricks)
    .sort((a, b) => b.share * b.points - a.share * a.points)
  const theme = missed && (missed.card.species === 'cub' ? 'missed-cub' : MISSES[missed.fortune])
  return theme && { theme, card: missed.card, share: missed.share, ...(missed.paired && { paired: true }) }
}

/** The two cards could not have scored much, whatever the others did. */
function wasteIdea(view: View, played: Trial, best: Trial): Idea | undefined {
  const [own, better] = [played, best].map((trial) => cardsOf(view, trial).map((card) => view.rules.animals[card]))
  const trick = own.find((card) => isTrick(card) && !better.includes(card))
  if (trick) return { theme: 'idle-trick', card: trick }
  const isPair = ([up, down]: AnimalFace[]) => up.species === down.species
  return isPair(own) && !isPair(better) ? { theme: 'pair-eats-once', card: own[0] } : undefined
}

export function ideaOf(view: View, played: Trial, best: Trial): Idea {
  const seat = seatToAct(view)
  const given = played.points.map((points, at) => (at === seat ? 0 : points - best.points[at]))
  const ownPoints = (): Idea | undefined =>
    view.ask === 'play'
      ? (setbackIdea(view, played, best) ??
        wasteIdea(view, played, best) ??
        missedIdea(view, played, best, false) ??
        missedIdea(view, played, best, true))
      : view.ask === 'bat'
        ? (setbackIdea(view, played, best) ?? { theme: 'bat-target' })
        : (setbackIdea(view, played, best, EATEN) ?? { theme: 'poorer-food' })
  const rivalsPoints = (): Idea =>
    setbackIdea(view, played, best, EATEN) ??
    missedIdea(view, played, best, true) ?? { theme: 'helped-rival', rival: given.indexOf(Math.max(...given)) }
  const cards = (): Idea | undefined => {
    const card = savedCard(view, best, played)
    return card && { theme: 'spent-too-soon', card }
  }
  const place = (): Idea | undefined =>
    best.leads - played.leads >= OFTENER ? { theme: 'turn-order', share: best.leads } : undefined

  const parts: [points: number, idea: () => Idea | undefined][] = [
    [best.points[seat] - played.points[seat], ownPoints],
    // What one rival gains may matter though the others lose as much.
    [Math.max(sum(given), ...given) / (given.length - 1), rivalsPoints],
    [LATER * (best.cards - played.cards), cards],
    [LATER * (best.place - played.place), place],
  ]
  const [idea] = parts
    .filter(([points]) => points > SLIGHT * traitsOf(view.rules).unit)
    .sort((a, b) => b[0] - a[0])
    .flatMap(([, find]) => find() ?? [])
  return idea
    ? { ...idea, ...(idea.share !== undefined && { share: rounded(idea.share, 2) }) }
    : { theme: 'small-edges' }
}
