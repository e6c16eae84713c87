import { expect, test } from 'vitest'
import { LANGUAGES } from '@shared/text/text'
import { appendMoves } from '@shared/record/tree'
import { makeGameText, parseGameText } from '../formats/game-text'
import { wilfulGame } from '../formats/testing/games'
import { isCopyOf, twinKey } from './twins'

const annotated = (game) => ({
  ...appendMoves(game, 2, [{ ...game.nodes[2], id: game.nextId, up: game.nodes[2].down, down: game.nodes[2].up }]),
  tags: ['league'],
  notes: [{ scope: 'step', at: { node: 4 }, text: 'Bold.', mark: '!' }],
})

test.each([1, 2, 3, 4, 5, 6])('a game’s own text is a copy of it (seed %i)', (seed) => {
  const game = annotated(wilfulGame(2 + (seed % 4), seed))
  for (const language of LANGUAGES) {
    const { record } = parseGameText(makeGameText(game, language).text)
    expect([twinKey(record), isCopyOf(record, game), isCopyOf(game, record)]).toEqual([twinKey(game), true, false])
  }
})

test('the order of a hand or of plants does not count, but anything more or other does', () => {
  const game = wilfulGame(3, 1)
  const changed = (change) => ({ ...game, nodes: game.nodes.map((node) => ({ ...node, ...change(node) })) })
  const reversed = changed(({ hands, plants }) =>
    hands ? { hands: hands.map((hand) => [...hand].reverse()) } : plants && { plants: [...plants].reverse() },
  )
  expect([twinKey(reversed), isCopyOf(reversed, game)]).toEqual([twinKey(game), true])
  const others = [
    annotated(game),
    { ...game, title: 'Rematch' },
    { ...game, added: 1 },
    { ...game, nodes: game.nodes.slice(0, -3) },
    changed(({ hands }) => hands && { hands: [...hands].reverse() }),
  ]
  expect(others.map((other) => isCopyOf(other, game))).toEqual(others.map(() => false))
})
