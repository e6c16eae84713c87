import { isStandIns } from '@shared/game/card-set'
import { knownOptions } from '@shared/game/options'
import { peopleOf, type Asking, type PracticeView } from '@shared/api/practice-view'
import type { Viewer } from '@shared/game/seats'
import { frameOf, seatToAct } from '../../engine'
import { questionOf } from '../../replay/question'
import { timelineOf } from '../../replay/timeline'
import { lastChoiceOfPerson, type PracticeGame } from './game'

/** People who share the screen see only what is public, until one of them takes the device. */
export function viewerOf({ players, openHands }: PracticeGame): Viewer {
  const people = peopleOf(players)
  return openHands || people.length === 0 ? 'all' : people.length === 1 ? people[0] : 'public'
}

function turnOf(game: PracticeGame): PracticeView['turn'] {
  const { state, players } = game
  if (state.ask === 'over') return undefined
  const seat = seatToAct(state)
  if (players[seat].bot) return { seat, by: 'bot' }
  return { seat, by: state.ask === 'play' && viewerOf(game) === 'public' ? 'covered' : 'person' }
}

/** The question that a person has to answer. Nothing, where it is a bot's turn or the game is over. */
export function askingOf(game: PracticeGame): Asking | undefined {
  const turn = turnOf(game)
  const question = turn && turn.by !== 'bot' && questionOf(game.state, game.players)
  if (!question) return undefined
  return { question, frame: frameOf(game.state, turn.by === 'covered' ? turn.seat : viewerOf(game)) }
}

/** Leaves out the moments up to the node `known`, which the window has already. */
export function practiceViewOf(game: PracticeGame, known?: number): Omit<PracticeView, 'id' | 'coach' | 'unsaved'> {
  const { record, line, players, at } = game
  const viewer = viewerOf(game)
  const { moments } = timelineOf(record, viewer, line)
  const knownAt = line.findIndex(({ id }) => id === known)
  const later = new Set(line.slice(knownAt + 1).map(({ id }) => id))
  const from = knownAt < 0 ? 0 : moments.filter(({ node }) => !later.has(node)).length
  const turn = turnOf(game)
  const choice = lastChoiceOfPerson(game)
  const undone = new Set(choice ? line.slice(line.indexOf(choice)).map(({ id }) => id) : [])
  return {
    players,
    options: knownOptions(record.options),
    standIns: isStandIns(record.cards),
    viewer,
    at,
    from,
    moments: moments.slice(from),
    turn,
    asking: turn?.by === 'person' ? askingOf(game) : undefined,
    canTakeBack: choice !== undefined,
    takeBackHides: viewer === 'public' && moments.some(({ node, step }) => step.kind === 'reveal' && undone.has(node)),
  }
}
