import { expect, test } from 'vitest'
import { lineThrough } from '@shared/record/tree'
import { analyseRecord, movesOf } from '../../analysis/review/analyse'
import { forAnyGame } from '../../engine/testing/games'
import { askedAlong, askedState } from '../../replay/asked'
import { questionOf } from '../../replay/question'
import { STANDARD } from '../../tutor/position'
import { recordOfBoard } from './record'
import { boardOfGame } from './sources'
import { soundWalk } from './views'

test('under any options, the board asks what the game asked, and rates every answer', () => {
  const answersAt = (state, players) =>
    new Set(questionOf(state, players).answers.map(({ move }) => JSON.stringify(move)))
  forAnyGame((game) => {
    const points = askedAlong(game, lineThrough(game))
    for (const point of points.filter(({ state }, at) => state.ask !== 'play' || at % 9 === 0)) {
      const record = recordOfBoard(boardOfGame(game, point, 'all'), STANDARD)
      const state = askedState(soundWalk(record))
      const asked = answersAt(point.state, game.players)
      expect([state.points, answersAt(state, game.players)]).toEqual([point.state.points, asked])
      if (state.round < game.options.rounds - 1) continue
      const moves = movesOf(state, analyseRecord(record, { seed: 1, samples: 2 }))
      expect(new Set(moves.map((move) => JSON.stringify(move)))).toEqual(asked)
    }
  }, 8)
})
