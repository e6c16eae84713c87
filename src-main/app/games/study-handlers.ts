import type { CheckedParamsOf } from '@shared/api'
import type { Asked, studyRoutes } from '@shared/api/study'
import { deleteBranch, graft, nameBranch, promoteBranch } from '@shared/record/branches'
import { animalName } from '@shared/game/cards'
import { changeNote, type NotePlace } from '@shared/record/notes'
import { Problem } from '@shared/text/problem'
import { HAND_SIZE } from '@shared/game/moves'
import { ROOT, type GameRecord } from '@shared/record/record'
import type { Viewer } from '@shared/game/seats'
import { say } from '@shared/text/text'
import { pathTo } from '@shared/record/tree'
import { twinProblem } from '@shared/record/twin-names'
import { endOfRealGame, playOn, walkTo, type WhatIf } from '../../analysis/workers/what-if'
import { frameOf } from '../../engine'
import { askedState } from '../../replay/asked'
import { questionOf } from '../../replay/question'
import { frameOfWalk, timelineOf } from '../../replay/timeline'
import { gameInPlay } from '../practice/game'
import { viewerOf } from '../practice/views'
import type { Handlers, Services } from '../services'

const stillSecret = (): Problem =>
  new Problem(
    'hand-secret',
    say(
      'This game is not over, so that hand is still secret. Choose “All hands” to see it.',
      '這場牌局還沒結束，這副手牌還不能公開。要看的話，請先選「全部手牌」。',
    ),
  )

function askedAfter(record: GameRecord, after: number, viewer: Viewer): Asked | null {
  const walk = walkTo(record, after)
  const state = askedState(walk)
  const question = after !== endOfRealGame(record) && questionOf(state, record.players)
  if (!question) return null
  const eyes = viewer === 'all' ? viewer : question.seat
  const inPlay = eyes !== viewer && gameInPlay(record)
  if (inPlay && viewerOf(inPlay) !== 'all') throw stillSecret()
  const possible = question.hand.map((card) => ({ name: animalName(card, state.rules.animals), key: card.key }))
  return {
    question,
    frame: { ...frameOfWalk(walk, eyes), seats: frameOf(state, eyes).seats },
    at: timelineOf(record, 'public', pathTo(record, after)).moments.length - 1,
    ...(possible.length > HAND_SIZE && { unknownHand: { cards: record.cards, possible } }),
  }
}

function withDetails(record: GameRecord, { id, names = [], ...fields }: CheckedParamsOf<'study.details'>): GameRecord {
  const filled = Object.entries(fields).map(([field, value]) => [field, value.length > 0 ? value : undefined])
  const players = record.players.map((player, seat) => ({ ...player, name: (names[seat] ?? player.name) || undefined }))
  // A game that already has two seats of one name stays editable.
  const twins = !twinProblem(record.players) && twinProblem(players)
  if (twins) throw twins
  return JSON.parse(JSON.stringify({ ...record, ...Object.fromEntries(filled), players })) as GameRecord
}

/** Words typed for a move that another window has just deleted are kept as a note on the game. */
const safePlace = (record: GameRecord, place: NotePlace): NotePlace =>
  place.at.node === ROOT || record.nodes.some((node) => node.id === place.at.node)
    ? place
    : { scope: 'game', at: { node: ROOT } }

export function studyHandlers({ gameStore }: Services): Handlers<typeof studyRoutes> {
  const done = (edit: Promise<unknown>) => edit.then(() => null)
  return {
    'study.note': ({ id, place, change, run }) =>
      done(gameStore.edit(id, (record) => changeNote(record, safePlace(record, place), change), run)),
    'study.details': (details) => done(gameStore.edit(details.id, (record) => withDetails(record, details))),
    'study.undo': ({ id }) => done(gameStore.undo(id)),
    'study.redo': ({ id }) => done(gameStore.redo(id)),

    'study.ask': async ({ id, after, viewer }) => askedAfter(await gameStore.read(id), after, viewer),
    'study.play': async ({ id, ...whatIf }, { signal }) => {
      const moves = await playOn(await gameStore.read(id), whatIf as WhatIf, { signal })
      let nodes: number[] = []
      await gameStore.edit(id, (record) => {
        // The game may have been edited while the bots thought.
        walkTo(record, whatIf.after)
        const grafted = graft(record, whatIf.after, moves)
        nodes = grafted.nodes
        return grafted.record
      })
      return { nodes }
    },
    'study.nameBranch': ({ id, node, name }) => done(gameStore.edit(id, (record) => nameBranch(record, node, name))),
    'study.promoteBranch': ({ id, node }) => done(gameStore.edit(id, (record) => promoteBranch(record, node))),
    'study.deleteBranch': ({ id, node }) => done(gameStore.edit(id, (record) => deleteBranch(record, node))),
  }
}
