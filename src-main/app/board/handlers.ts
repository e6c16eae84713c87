import { randomInt } from 'node:crypto'
import { PASSES, type boardRoutes } from '@shared/api/board'
import type { Board } from '@shared/record/board'
import { refuseSameNames } from '@shared/record/sheet'
import { analyse, movesOf, nextDecision, viewToAnalyse } from '../../analysis/review/analyse'
import { sharedPool } from '../../analysis/workers/pool'
import { askedNear } from '../../replay/asked'
import { today } from '../practice/lobby'
import { recordOf } from '../referee/verdict-handlers'
import { houseRules, type Handlers, type Services } from '../services'
import { playOnFrom } from './play-on'
import { recordOfBoard } from './record'
import { boardOfGame, boardOfRound, boardOfText, withDecision } from './sources'
import { boardViewOf, soundWalk } from './views'

export function boardHandlers(services: Services): Handlers<typeof boardRoutes> {
  const { gameStore } = services
  const house = () => houseRules(services)

  function soundRecord(board: Board) {
    const record = recordOfBoard(board, house())
    soundWalk(record)
    return record
  }

  return {
    'board.open': async (source) => {
      if ('text' in source) return boardOfText(source.text, house())
      if ('table' in source) return { board: withDecision(source.table, house()), warnings: [] }
      if ('id' in source) {
        const { id, at, viewer, through, after } = source
        const record = await gameStore.read(id)
        return { board: boardOfGame(record, askedNear(record, at, through, after), viewer), warnings: [] }
      }
      const { sheets } = source.refereed
      const at = Math.min(source.at, sheets.length - 1)
      const before = recordOf({ ...source.refereed, sheets: sheets.slice(0, at) }, house())
      return { board: boardOfRound(before, sheets[at], house()), warnings: [] }
    },

    'board.view': ({ board, open, language }) => boardViewOf(board, house(), open, language),

    'board.analyse': async ({ board, open, pass }, { signal }) => {
      const view = viewToAnalyse(nextDecision(soundRecord(board)), open)
      const task = { view, seed: 1, samples: PASSES[pass] }
      // The first pass is short, and must not wait for a thread to start, or to finish a review.
      const analysis = pass === 0 ? analyse(task) : await sharedPool.run('analyse', task, signal)
      return { ...analysis, moves: movesOf(view, analysis) }
    },

    'board.save': async ({ board }) => {
      refuseSameNames(board.details.players)
      return { id: await gameStore.create(soundRecord(board)) }
    },

    'board.playOn': async ({ board, open, bot, seed = randomInt(2 ** 32) }) => ({
      id: await gameStore.create(playOnFrom(board, house(), { bot, openHands: open, seed, date: today() })),
    }),
  }
}
