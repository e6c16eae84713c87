import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { STAND_INS } from '@shared/game/card-set'
import { narrate } from '@shared/words/narration'
import { Problem } from '@shared/text/problem'
import { settingsSchema } from '@shared/settings/settings'
import { LANGUAGES } from '@shared/text/text'
import { Random } from '../../engine'
import { outcomeOf, timelineOf, walkLine } from '../../replay/timeline'
import { parseCardSet } from '../read'
import { decodeText } from '../../storage/decode'
import { EXPORT_FORMATS } from '../../export/formats'
import { makeGameText, parseGameText } from '../game-text'
import { entryOf } from '../../storage/index/entry'
import { parseJson } from '../json'
import { readGame } from '../../storage/read-game'
import { makeReplayFile, parseReplayFile } from '../replay-file'
import { resolveTable } from '../resolve-table'
import { conform } from '../schema-problem'
import { picturePage } from '../../export/pages'
import { storyOf } from '../../export/story'
import { parseStoreFile } from '../store-file'
import { tableEntries } from '../../storage/table-stream'
import { FRIDAY, wilfulGame } from './games'
import { mutated } from './mutations'
import { DEMO_TABLE } from './tables'

const jsonOf = (bytes) => parseJson({ text: decodeText(bytes), comments: true })

/** No silent misread: whatever the file said, the reader's result says too. */
function assertHolds(read, given, path = '') {
  if (typeof given !== 'object' || given === null) return assert.deepEqual(read, given, path)
  for (const key of Object.keys(given)) if (key !== '__proto__') assertHolds(read?.[key], given[key], `${path}/${key}`)
}

/** A game that was let in has to work everywhere. */
function useGame(record, random) {
  const language = random.pick(LANGUAGES)
  const { moments } = timelineOf(record, 'all')
  for (const { step } of moments) narrate(step, record.players)
  const file = makeReplayFile(record)
  assert.equal(makeReplayFile(parseReplayFile(file)), file)
  entryOf({ id: '', stamp: '', time: 0 }, file, record)
  const sharing = { language, privacy: { seat: 1, anonymous: true } }
  parseReplayFile(EXPORT_FORMATS.jbrunch.make(record, sharing).text)
  picturePage(storyOf(record, { language }), random.below(moments.length), 'step')
  const { text, dropped } = makeGameText(record, language)
  const again = outcomeOf(walkLine(parseGameText(text).record))
  if (dropped.length === 0) assert.deepEqual(again, outcomeOf(walkLine(record)))
}

const games = [wilfulGame(2, 1), wilfulGame(5, 2, { cards: { ...STAND_INS, tiger: { strength: [4, 4, 9] } } })]
const table = JSON.stringify(DEMO_TABLE)
const script = { skipped: ['bat'], notes: { tiger: { en: 'Roar' } } }
const house = { cards: STAND_INS, options: { snakeAtPair: 'nobody' }, script }

/** `read` may refuse with a `Problem`. `check` sees what it let in, and may not fail in any way. */
export const READERS = {
  'replay file': {
    samples: [readFileSync('src-main/formats/fixtures/version-1.jbrunch', 'utf8'), ...games.map(makeReplayFile)],
    read: (bytes) => readGame(bytes).record,
    check(record, bytes, random) {
      const { nextId, ...given } = jsonOf(bytes)
      assertHolds(record, given)
      useGame(record, random)
    },
  },
  'game text': {
    samples: [FRIDAY, ...LANGUAGES.flatMap((language) => games.map((game) => makeGameText(game, language).text))],
    read: (bytes) => readGame(bytes).record,
    check(record, _, random) {
      assert.ok(walkLine(record).flags.every(({ severity }) => severity === 'warning'))
      useGame(record, random)
    },
  },
  table: {
    samples: [table],
    read: (bytes) => resolveTable(jsonOf(bytes)),
    check({ food, plantsLeft }, bytes) {
      const eaten = food.flat().filter((name) => /^(grass|banana|nut)/.test(name))
      assert.equal(eaten.length + plantsLeft.length, jsonOf(bytes).plants.length)
    },
  },
  'stream of tables': {
    samples: [table],
    async read(bytes) {
      const entries = []
      const chunks = [`${table}\n`.repeat(40), bytes, `\n${table}`].map((chunk) => Buffer.from(chunk))
      for await (const batch of tableEntries(chunks, { encoding: 'utf-8' })) entries.push(...batch)
      return entries
    },
    check: (entries) => assert.deepEqual([entries[39].value, entries.at(-1).value], [DEMO_TABLE, DEMO_TABLE]),
  },
  'card set': {
    samples: [JSON.stringify(STAND_INS)],
    read: (bytes) => parseCardSet(decodeText(bytes)),
    check(cards, bytes, random) {
      assertHolds(cards, jsonOf(bytes))
      useGame(wilfulGame(3, 1, { cards }), random)
    },
  },
  'store file': {
    samples: [JSON.stringify({ format: 'jungle-brunch-store', version: 1, ...house }, null, 1)],
    read: (bytes) => parseStoreFile(decodeText(bytes)),
    check({ storeFileExtras, ...setup }, bytes) {
      const { format, version, ...given } = jsonOf(bytes)
      assertHolds({ ...storeFileExtras, ...setup }, given)
    },
  },
  settings: {
    samples: [JSON.stringify({ version: 1, language: 'zh-TW', speed: 2, libraryFolder: 'games', ...house }, null, 1)],
    read: (bytes) => conform(settingsSchema, parseJson({ text: decodeText(bytes) })),
    check: (settings, bytes) => assertHolds(settings, jsonOf(bytes)),
  },
}

/** Tries one damaged input. True if it was let in, false if it was refused in words. Anything else throws. */
export async function fuzzOnce(name: keyof typeof READERS, seed: number): Promise<boolean> {
  const { samples, read, check } = READERS[name]
  const random = new Random(seed)
  const bytes = mutated(random.pick(samples), random)
  let isRead = false
  try {
    const result = await read(bytes)
    isRead = true
    check(result, bytes, random)
  } catch (cause) {
    const isRefusal = !isRead && cause instanceof Problem && cause.code !== 'unexpected'
    if (!isRefusal) throw new Error(`${name}, seed ${seed}: ${cause}`, { cause })
  }
  return isRead
}
