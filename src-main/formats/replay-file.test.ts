import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { MAX_FILE_BYTES, MAX_NODES } from '@shared/record/record'
import { outcomeOf, walkLine } from '../replay/timeline'
import { readGame } from '../storage/read-game'
import { parseCardSet } from './read'
import { makeReplayFile } from './replay-file'
import { wilfulGame } from './testing/games'
import iconv from 'iconv-lite'

const sample = readFileSync(new URL('fixtures/version-1.jbrunch', import.meta.url), 'utf8')
const read = (text) => readGame(Buffer.from(text))
const withFields = (fields) => JSON.stringify({ ...JSON.parse(sample), ...fields })
const lineWith = (words) => sample.slice(0, sample.indexOf(words)).split('\n').length

test('a version 1 file opens, and every field survives, unknown ones too', () => {
  const { record, warnings } = read(sample)
  expect(warnings).toEqual([])
  expect(outcomeOf(walkLine(record))).toEqual({ rounds: 2, finished: true, points: [31, 29], winners: [0] })
  expect(makeReplayFile(record)).toBe(sample)
})

test('a saved game reads back the same', () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = wilfulGame(2 + (seed % 4), seed)
    expect(read(makeReplayFile(game))).toEqual({ record: game, warnings: [] })
  }
})

test('a round that does not fit is kept, with a warning', () => {
  const { record, warnings } = read(sample.replace('"tiger 4"', '"buffalo 7"'))
  expect(record.nodes).toHaveLength(15)
  expect(warnings[0].text.en).toBe('round 2: Red has already played buffalo 7')
})

describe('encodings', () => {
  test.each(['utf8', 'utf16le', 'utf16be', 'utf32le', 'big5'])('%s', (encoding) => {
    const bytes = iconv.encode(sample.replaceAll('\n', '\r\n'), encoding, { addBOM: true })
    expect(makeReplayFile(readGame(bytes).record)).toBe(sample)
  })

  test.each([
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['broken UTF-8', Buffer.concat([Buffer.from('玩家：小明、小華'), Buffer.from([0xe5, 0x20])])],
  ])('%s is refused, not garbled', (_, bytes) => expect(() => readGame(bytes)).toThrow('this is not text'))
})

describe('a broken file gets a specific error', () => {
  test.each([
    ['empty', ' \n', 'the file is empty'],
    ['cut off', sample.slice(0, sample.indexOf('"nodes"')), 'may have been cut off'],
    ['other JSON', '[{"players": 2}]', 'not a Jungle Brunch replay file'],
    ['newer', withFields({ version: 3 }), 'update Jungle Brunch'],
    ['deep', `{"a": ${'['.repeat(100_000)}`, 'nested more than 64 deep'],
    ['many nodes', withFields({ nodes: Array(MAX_NODES + 1).fill(0) }), 'at most 20,000'],
    ['large', ' '.repeat(MAX_FILE_BYTES + 1), 'limit of 20 MB'],
    ['a loop', sample.replace('"parent": 6', '"parent": 9'), `line ${lineWith('"parent": 6')}: nodes[6].parent is 9`],
    ['a seat', sample.replace('"seat": 1, "up"', '"seat": 4, "up"'), `line ${lineWith('"id": 4')}: nodes[3].seat is 4`],
    ['a mark', sample.replace('"?!"', '7'), `line ${lineWith('"?!"')}: notes[1].mark must be`],
  ])('%s', (_, text, error) => expect(() => read(text)).toThrow(error))
})

test('a card set is checked, with the line of its fault', () => {
  const text = JSON.stringify(STAND_INS).replaceAll('},', '},\n')
  expect(parseCardSet(text)).toEqual(STAND_INS)
  expect(() => parseCardSet(text.replace('[4,6,8]', '[4,6]'))).toThrow('line 5: tiger.strength must have exactly 3')
})
