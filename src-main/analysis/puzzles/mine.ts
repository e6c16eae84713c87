import type { Species } from '@shared/game/cards'
import { unnamedPlayers } from '@shared/game/seats'
import { newRecord, type GameRecord } from '@shared/record/record'
import type { Choice, Theme } from '@shared/record/review'
import { PUZZLE_THEMES, type Puzzle } from '@shared/settings/puzzles'
import {
  copyState,
  downOf,
  legalAnswers,
  members,
  newGame,
  playOf,
  playOut,
  Random,
  rulesOf,
  seatToAct,
  shuffleUnseen,
  upOf,
  type GameState,
} from '../../engine'
import { nameChoice } from '../search/choices'
import { Policy } from '../search/policy'
import { rank } from '../search/rank'
import { STYLES } from '../search/styles'
import { actorView, type View } from '../search/view'
import { greediest } from './difficulty'
import { answerNamed, puzzleText, readPuzzle, writable, type House } from './position'
import { puzzleOf, solutionsOf, trapsIn, type Brief } from './puzzle'

/** The samples of a first look at a position, and of a second. Most get no further. */
const GLANCES = [16, 80]
const TABLE_SIZES = [2, 2, 3, 3, 4, 4, 5]
/** The share of the options that may tempt where one theme is sought. Otherwise only the greediest does. */
const GREEDIEST = 0.4
/** No theme may have more than its share of this many. */
const FEWEST_THEMES = 8

const NEEDED_IN_HAND: Partial<Record<Theme, Species[]>> = {
  'idle-hunter': ['tiger', 'vulture'],
  'idle-trick': ['bat', 'snake'],
  'missed-hunt': ['tiger'],
  'missed-vulture': ['vulture'],
  'missed-cub': ['cub'],
  'missed-trick': ['bat', 'snake'],
}

const OWN: Brief = { themes: PUZZLE_THEMES, isOwn: true }

interface Turn {
  state: GameState
  played: number
}

/** The decisions of one game among players of mixed styles. */
function selfPlay(record: GameRecord, random: Random): Turn[] {
  const state = newGame(rulesOf(record), random.pick([...record.players.keys()]))
  const policy = new Policy(state.rules)
  policy.mood = random.next()
  policy.styles.push(...record.players.map(() => random.pick([...STYLES.keys()])))
  const turns: Turn[] = []
  playOut(state, shuffleUnseen(state, random), (asked) => {
    const played = policy.answer(asked)
    if (legalAnswers(asked).length > 1) turns.push({ state: copyState(asked), played })
    return played
  })
  return turns
}

/** Whether a decision can have a theme at all. It spares the search, and decides nothing. */
function mayHave(theme: Theme, state: GameState): boolean {
  if (theme === 'bat-target') return state.ask === 'bat'
  if (theme === 'poorer-food') return state.ask !== 'bat' && state.ask !== 'play'
  // Nobody is left to see what the last seat shows.
  if (theme === 'wrong-card-up')
    return state.ask === 'play' && (seatToAct(state) + 1) % state.rules.players !== state.leader
  const [hand, needed] = [members(state.hands[seatToAct(state)]), NEEDED_IN_HAND[theme]]
  return !needed || (state.ask === 'play' && hand.some((card) => needed.includes(state.rules.animals[card].species)))
}

/** The `tempting` answers that look like traps of these themes. They are asked for only if the position has one idea. */
function likelyTraps(view: View, tempting: (best: number) => number[], brief: Brief): Choice[] {
  let traps: number[] | undefined
  for (const samples of GLANCES) {
    const budget = { seed: samples, samples }
    // So few samples prove nothing. The figures are taken as they stand, for `puzzleOf` to prove.
    const rated = rank(view, budget).map((it) => ({ ...it, error: 0 }))
    if (!solutionsOf(view, rated, brief)) return []
    traps = trapsIn(view, rated, traps ?? [...new Set(tempting(rated[0].option))], budget)
      .filter(({ theme }) => brief.themes.includes(theme))
      .map(({ option }) => option)
    if (traps.length === 0) break
  }
  return (traps ?? []).map((answer) => nameChoice(view, answer).choice)
}

export interface Seam extends House {
  seed: number
  /** The number of a game of self-play. */
  game: number
  themes: readonly Theme[]
}

/**
 * A puzzle from one game of self-play, if it has one. What tempts is the most points at once, what was played, or the
 * right two cards the wrong way up.
 */
export function mineGame({ seed, game, themes, ...house }: Seam): Puzzle | undefined {
  const random = new Random(seed, game)
  const record = newRecord({ players: unnamedPlayers(random.pick(TABLE_SIZES)), ...house })
  for (const { state, played } of random.shuffle(writable(selfPlay(record, random)))) {
    if (!themes.some((theme) => mayHave(theme, state))) continue
    const view = actorView(state)
    const tempting = (best: number) => [
      ...greediest(view, random, themes.length === 1 ? GREEDIEST : 0),
      played,
      ...(view.ask === 'play' ? [playOf(downOf(best), upOf(best))] : []),
    ]
    const traps = likelyTraps(view, tempting, { themes })
    const puzzle = traps.length > 0 && puzzleOf(puzzleText(state, house), traps, { themes })
    if (puzzle) return puzzle
  }
  return undefined
}

/** The puzzle that a choice from a real game makes, if it was a mistake with a clear cure. */
export function mineMistake({ text, tempting }: { text: string; tempting: Choice }): Puzzle | undefined {
  const { view } = readPuzzle(text)
  const answer = answerNamed(view, tempting)
  const traps = answer === undefined ? [] : likelyTraps(view, () => [answer], OWN)
  return traps.length > 0 ? puzzleOf(text, traps, OWN) : undefined
}

/** The themes that these puzzles leave room for. The commonest would otherwise crowd out the rest. */
export const themesAfter = (puzzles: readonly Puzzle[]): Theme[] =>
  PUZZLE_THEMES.filter((theme) => puzzles.filter((it) => it.theme === theme).length <= puzzles.length / FEWEST_THEMES)
