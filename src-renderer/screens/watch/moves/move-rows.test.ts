import { expect, test } from 'vitest'
import { lineThrough } from '@shared/record/tree'
import { randomGame } from '../../../../src-main/analysis/bots/random-game'
import { viewOf } from '../../../../src-main/app/games/views'
import { moveRows } from './move-rows'

const real = randomGame(2, 7)
const plays = real.nodes.filter(({ kind }) => kind === 'play')

/** Adds a branch that repeats the line through a node, from that node on. */
function withCopy(record, node, name) {
  const line = lineThrough(record, node.id)
  const first = record.nextId
  const copies = line
    .slice(line.indexOf(node))
    .map((old, i) => ({ ...old, id: first + i, parent: i ? first + i - 1 : node.parent, name: i ? undefined : name }))
  return { ...record, nodes: [...record.nodes, ...copies], nextId: first + copies.length }
}

function rowsOf(record, name?, page?) {
  const view = (through?) => viewOf('a.jbrunch', { record }, 'all', through)
  return moveRows(view(record.nodes.find((node) => name && node.name === name)?.id), view(), page)
}

/** Runs of moves count as one. */
const shapeOf = (rows) =>
  rows
    .map((row) => `${row.depth} ${row.branch?.name ?? row.count ?? (row.aside ? 'aside' : 'moves')}`)
    .filter((line, i, all) => line !== all[i - 1])

test('branches sit under the move that they replace, and the one on show opens there', () => {
  let record = withCopy(withCopy(withCopy(real, plays[2], 'a'), plays[2], 'b'), plays[8], 'c')
  const inA = lineThrough(record, real.nextId).filter(({ kind }) => kind === 'play')
  record = withCopy(withCopy(record, inA[5], 'a1'), inA[5], 'a2')

  const rows = rowsOf(record)
  expect(rows[rows.findIndex(({ branch }) => branch?.name === 'a') - 1].decision.node).toBe(plays[2].id)
  expect(shapeOf(rows)).toEqual(['0 moves', '1 a', '1 b', '0 moves', '1 c', '0 moves'])
  const rest = ['1 b', '0 aside', '1 c', '0 aside']
  const start = ['0 moves', '0 aside', '1 a', '1 moves']
  expect(shapeOf(rowsOf(record, 'a'))).toEqual([...start, '2 a1', '2 a2', '1 moves', ...rest])
  expect(shapeOf(rowsOf(record, 'a1'))).toEqual([...start, '2 a1', '2 moves', '2 a2', ...rest])
  expect(new Set(rowsOf(record, 'a1').map(({ key }) => key)).size).toBe(rowsOf(record, 'a1').length)
})

test('of thousands of branches from one move, a page is listed, and always the one on show', () => {
  const siblings = Array.from({ length: 19_900 }, (_, i) => ({ ...plays[0], id: real.nextId + i, name: `try ${i}` }))
  const record = { ...real, nodes: [...real.nodes, ...siblings] }
  const listed = (name?, page?) => shapeOf(rowsOf(record, name, page).filter(({ kind }) => kind !== 'move'))
  expect(listed()).toEqual(['1 try 0', '1 try 1', '1 try 2', '1 try 3', '1 19896'])
  expect(listed('try 19899')).toHaveLength(101)
  expect(listed('try 250').slice(0, 2)).toEqual(['1 200', '1 try 200'])
  expect(listed('try 250', { parent: plays[0].parent, first: 0 }).slice(-2)).toEqual(['1 try 250', '1 19800'])
})
