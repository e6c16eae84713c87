import { PREY_SPECIES } from '@shared/game/cards'
import { unnamedPlayers } from '@shared/game/seats'
import type { HabitId } from '@shared/record/habits'
import { newRecord, ROOT, type GameRecord } from '@shared/record/record'
import { appendMoves } from '@shared/record/tree'
import { Policy } from '../../src-main/analysis/search/policy'
import { search } from '../../src-main/analysis/search/search'
import { actorView, optionsAt, type View } from '../../src-main/analysis/search/view'
import {
  downOf,
  NONE,
  newGame,
  Random,
  recordPlayOut,
  rulesOf,
  seatOf,
  seatToAct,
  shuffleUnseen,
  upOf,
  type Answerer,
} from '../../src-main/engine'
import { seatRivals } from './forks'

/** A bad habit as a filter on a bot's options. It is written apart from the patterns that have to find it. */
export interface Plant {
  /** The habits that are a true description of it. */
  named: HabitId[]
  /** It keeps the options that score the most. */
  likes(view: View, option: number): number | boolean
}

const facesOf = ({ rules, ask }: View, play: number) =>
  ask === 'play' ? [upOf(play), downOf(play)].map((card) => rules.animals[card]) : []
const isPair = (view: View, play: number) => new Set(facesOf(view, play).map(({ species }) => species)).size === 1
const lays = (view: View, play: number, wanted: string) => facesOf(view, play).some(({ species }) => species === wanted)
const isShown = ({ played, rules }: View, wanted: string) =>
  played.some((card) => card !== NONE && rules.animals[card].species === wanted)

export const PLANTS: Readonly<Record<string, Plant>> = {
  'lays its meatiest prey when a tiger shows': {
    named: ['strong-prey-after-tiger', 'prey-after-tiger'],
    likes: (view, play) =>
      isShown(view, 'tiger') && !isPair(view, play)
        ? Math.max(
            0,
            ...facesOf(view, play).map(({ species, meat = 0 }) => (PREY_SPECIES.includes(species) ? meat : 0)),
          )
        : 0,
  },
  'pairs whenever it can': { named: ['pairs-too-often'], likes: isPair },
  'never pairs': { named: ['avoids-pairs'], likes: (view, play) => !isPair(view, play) },
  'shows the strongest card in its hand': {
    named: ['shows-strongest-in-hand', 'strongest-first'],
    likes: (view, play) => facesOf(view, play).at(0)?.strength ?? 0,
  },
  'takes the poorest plant': {
    named: ['poorer-food'],
    likes: ({ ask, rules }, plant) => (ask === 'plant' ? -rules.points[plant] : 0),
  },
  'bats its own animal': {
    named: ['bats-own-animal'],
    likes: (view, target) => view.ask === 'bat' && seatOf(target) === seatToAct(view),
  },
  'plays its cub at once, with its weakest escort': {
    named: ['wastes-cub'],
    likes: (view, play) =>
      lays(view, play, 'cub') ? 1 / Math.max(...facesOf(view, play).map(({ strength = 0 }) => strength)) : 0,
  },
  'never plays its cub': { named: ['hoards-cub'], likes: (view, play) => !lays(view, play, 'cub') },
  'plays a tiger whenever it can': {
    named: ['rushes-tiger', 'tiger-without-prey'],
    likes: (view, play) => lays(view, play, 'tiger'),
  },
  'plays its vulture at once': {
    named: ['vulture-without-bait'],
    likes: (view, play) => lays(view, play, 'vulture'),
  },
}

const PLANTED_SAMPLES = 100

/** A small search that chooses among the options that its habit leaves. */
export const plantedBot =
  ({ likes }: Pick<Plant, 'likes'>) =>
  (random: Random): Answerer =>
  (state) => {
    const view = actorView(state)
    const all = optionsAt(view)
    const likings = all.map((option) => Number(likes(view, option)))
    const options = all.filter((_, i) => likings[i] === Math.max(...likings))
    if (options.length === 1) return options[0]
    return search(view, options, { seed: random.next(), samples: PLANTED_SAMPLES })[0].option
  }

/** A game of 2 to 4 players in turn, with the bot at seat 0 and rivals of any style. */
export function gameOf(bot: (random: Random) => Answerer, seed: number, game: number): GameRecord {
  const players = 2 + (game % 3)
  const leader = Math.floor(game / 3) % players
  const blank = { ...newRecord({ players: unnamedPlayers(players) }), leader }
  const random = new Random(seed, game)
  const state = newGame(rulesOf(blank), leader)
  const [own, rival] = [bot(random), seatRivals(new Policy(state.rules), players, random).answer]
  const answerer: Answerer = (asked) => (seatToAct(asked) === 0 ? own : rival)(asked)
  return appendMoves(blank, ROOT, recordPlayOut(state, shuffleUnseen(state, random), answerer))
}
