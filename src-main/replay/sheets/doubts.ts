import type { ChoiceMove } from '@shared/game/moves'
import { samePlace, type Player } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { RESULT, subjectOf, type AskedChoice, type Doubt } from '@shared/record/sheet'
import { cardVerdicts, type CardVerdict } from '@shared/words/narration/verdicts'
import {
  animalAt,
  answer,
  answerOf,
  copyState,
  defaultChoice,
  foodBySeat,
  foodName,
  isChoosing,
  legalAnswers,
  members,
  NONE,
  placeOf,
  reveal,
  type GameState,
} from '../../engine'
import { questionOf } from '../question'

// What a referee has to ask. The round is played every way that the sheet leaves open, and the verdicts are compared.

/** Past this many ways to end a round, a choice is asked without proof that it matters. */
const MAX_ENDINGS = 300

/** Each `subject|verdict` that can still come about. Undefined where there are too many to try. */
type Endings = Set<string> | undefined

interface Way {
  state: GameState
  steps: Step[]
  unused: readonly ChoiceMove[]
  assumedBats: Step[]
}

/** The subjects whose possible verdicts are not the same in all of these. */
function swayed(all: readonly Endings[], subjects: readonly string[]): string[] {
  const tried = all.filter((endings) => endings !== undefined)
  if (tried.length < all.length) return [...subjects]
  const odd = tried.flatMap((endings) => [...endings]).filter((ending) => !tried.every((others) => others.has(ending)))
  return subjects.filter((subject) => odd.some((ending) => ending.startsWith(`${subject}|`)))
}

function explore(laid: GameState, players: readonly Player[], choices: readonly ChoiceMove[]) {
  const animals = members(laid.present).map((slot) => animalAt(laid, slot))
  const subjects = [RESULT, ...animals.map(subjectOf)]
  const open: { state: GameState; sways: string[] }[] = []
  let [verdicts, tried] = [[] as CardVerdict[], 0]

  function ending({ state, steps, assumedBats }: Way, isUsual: boolean): Endings {
    const told = cardVerdicts(animals, steps, players, assumedBats)
    if (isUsual) verdicts = told
    tried++
    const food = foodBySeat(state, laid.meals.length).map((pile) => pile.map((it) => foodName(state.rules, it)).sort())
    const result = `${RESULT}|${JSON.stringify([food, state.forager])}`
    return new Set([result, ...told.map((verdict) => `${subjectOf(verdict)}|${verdict.text.en}`)])
  }

  /** `isUsual` holds along the way on show, where every open choice has taken its default. */
  function follow(way: Way, isUsual: boolean): Endings {
    if (tried >= MAX_ENDINGS) return undefined
    const { state } = way
    if (!isChoosing(state.ask)) return ending(way, isUsual)
    const given = way.unused.findIndex((move) => answerOf(state, move) !== NONE)
    const replies =
      given < 0 ? [...new Set([defaultChoice(state), ...legalAnswers(state)])] : [answerOf(state, way.unused[given])]
    const unused = way.unused.filter((_, at) => at !== given)
    const all = replies.map((reply, nth) => {
      const [next, steps] = [copyState(state), [...way.steps]]
      answer(next, reply, (step) => steps.push(step))
      const isAssumed = state.ask === 'bat' && replies.length > 1
      const landing = steps.slice(way.steps.length).filter(({ kind }) => isAssumed && kind === 'bat')
      return follow({ state: next, steps, unused, assumedBats: [...way.assumedBats, ...landing] }, isUsual && nth === 0)
    })
    if (isUsual && replies.length > 1) open.unshift({ state, sways: swayed(all, subjects) })
    return all.includes(undefined) ? undefined : new Set(all.flatMap((endings) => [...(endings ?? [])]))
  }

  const [state, steps] = [copyState(laid), [] as Step[]]
  reveal(state, (step) => steps.push(step))
  const endings = follow({ state, steps, unused: choices, assumedBats: [] }, true)
  return { subjects, verdicts, open, endings }
}

/** Other tables with the same cards, by what would have to be asked to rule them out. */
export type Suppositions = Partial<Record<'players' | 'leader', GameState[]>>

/** Each animal's verdict where the open choices go the usual way, and what could change any of them, in asking order. */
export function weighDoubts(
  laid: GameState,
  players: readonly Player[],
  choices: readonly ChoiceMove[],
  asked: readonly AskedChoice[],
  suppositions: Suppositions = {},
): { cardVerdicts: CardVerdict[]; doubts: Doubt[] } {
  const { subjects, verdicts, open, endings } = explore(laid, players, choices)
  const ofTable = (['players', 'leader'] as const).flatMap((about): Doubt[] => {
    const others = (suppositions[about] ?? []).map((other) => explore(other, players, choices).endings)
    return others.length > 0 ? [{ about, sways: swayed([endings, ...others], subjects) }] : []
  })
  const ofChoices = open.flatMap(({ state, sways }): Doubt[] => {
    const words = questionOf(state, players)?.prompt.en
    const index = asked.findIndex(({ actor, prompt }) => samePlace(actor, placeOf(state.actor)) && prompt.en === words)
    return index < 0 ? [] : [{ about: 'choice', index, sways }]
  })
  return { cardVerdicts: verdicts, doubts: [...ofTable, ...ofChoices].filter(({ sways }) => sways.length > 0) }
}
