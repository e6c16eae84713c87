import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { resolveTable } from './resolve-table'
import { tableEntries } from '../storage/table-stream'
import { DEMO_TABLE } from './testing/tables'

const line = JSON.stringify(DEMO_TABLE)
const pretty = JSON.stringify(DEMO_TABLE, null, 2)

async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}

/** `T` for each table, `v` for another value and `!` for an error, in order. */
async function shapeOf(input, size = 7) {
  let shape = ''
  for await (const entries of tableEntries(inChunks(Buffer.from(input), size))) {
    for (const { problem, value } of entries) shape += problem ? '!' : JSON.stringify(value) === line ? 'T' : 'v'
  }
  return shape
}

describe('a stream of tables', () => {
  test.each([
    ['lines', `${line}\r\n\r\n${line}\r${line}`, 'TTT'],
    ['pretty', `${pretty}\n${pretty}\n`, 'TT'],
    ['an array on one line', `[${line},${line},${line}]`, 'TTT'],
    ['an array of lines', `[\n${line},\n${line},\n]`, 'TT'],
    ['an array that starts on its first line', `[${line},\n${line}]`, 'TT'],
    ['a pretty array', JSON.stringify([DEMO_TABLE, 7, DEMO_TABLE], null, 2), 'TvT'],
    ['an empty array', '[]', ''],
    ['a cut first line', `${line.slice(0, 30)}\n${line}`, '!T'],
    ['two cut first lines', `{"id": 1, "plants": [\n{"id": 2,\n${line}`, '!!T'],
    ['a lone brace', `{\n${line}\n{\n${line}`, '!T!T'],
    ['a lone bracket', `[1, 2\n${line}`, '!T'],
    ['words', `{oops\nnot json\n${line}\n[1]\nnull\n\0\0\n${line}`, '!!Tvv!T'],
    ['a broken pretty table', pretty.replace('"demo",', '"demo"'), '!'],
    ['a cut pretty table', pretty.slice(0, -20), '!'],
    ['deep nesting', `${line}\n${'['.repeat(5000)}\n${line}`, 'T!T'],
    ['coloured by a terminal', `\x1b[1m${line}\x1b[0m`, 'T'],
    ['a code fence', `\`\`\`json\n${pretty}\n\`\`\``, 'T'],
  ])('%s', async (_, input, shape) => {
    expect(await shapeOf(input)).toBe(shape)
    expect(await shapeOf(input, 1 << 16)).toBe(shape)
  })

  test.each(['utf8', 'utf16le', 'utf16be'])('in %s', async (encoding) => {
    expect(await shapeOf(iconv.encode(`${line}\n${line}`, encoding, { addBOM: true }), 1)).toBe('TT')
  })

  test('a line past the limit costs only that line', async () => {
    expect(await shapeOf(`${line}\n${'x'.repeat(21 << 20)}\n${line}`, 1 << 16)).toBe('T!T')
  })
})

describe('a table', () => {
  const withPlay = (play) => ({ ...DEMO_TABLE, plays: [DEMO_TABLE.plays[0], play] })
  const bat = (seat, card) => withPlay({ up: 'tiger 6', down: 'bat', batTarget: { seat, card } })

  test('is resolved, whatever the spelling', () => {
    const result = resolveTable(DEMO_TABLE)
    expect(result).toMatchObject({
      food: [[], ['buffalo 7']],
      points: [0, 4],
      nextLeader: 1,
      plantsLeft: DEMO_TABLE.plants,
    })
    const plays = [
      { up: '水牛７', down: '幼幼' },
      { up: 'Tiger6', down: '蝙蝠', batTarget: null },
    ]
    expect(resolveTable({ plants: ['草3', 'BANANA 2', 'harvest nut'], plays })).toEqual(result)
  })

  test.each([
    [{ ...DEMO_TABLE, plants: ['nut 4', 'nut 4', 'nut 4'] }, 'no harvest nut 4 is left'],
    [{ ...DEMO_TABLE, leader: 2 }, 'leader is 2'],
    [{ ...DEMO_TABLE, options: { vultureBate: 'withered' } }, 'unknown field, "vultureBate"'],
    [{ ...DEMO_TABLE, plays: [] }, 'at least 2'],
    [withPlay({ up: 'tiger 6', down: 'cub' }), 'cannot play the cub'],
    [withPlay({ up: 'bat', down: 'bat' }), 'only one bat'],
    [withPlay({ up: 'tiger 5', down: 'bat' }), 'not in the card set'],
    [withPlay({ up: 'tiger 6' }), 'plays[1].down is missing'],
    [withPlay({ up: 'tiger 6', down: 'snake', batTarget: { seat: 0, card: 'up' } }), 'played no bat'],
    [bat(1, 'up'), 'not a herbivore'],
    [bat(2, 'up'), 'seat is 2'],
    [{ ...DEMO_TABLE, plays: [{ up: 'b2', down: 'b3' }, DEMO_TABLE.plays[1]] }, 'in a pair'],
    [7, 'a table is an object'],
  ])('that cannot happen is refused: %#', (table, error) => expect(() => resolveTable(table)).toThrow(error))
})
