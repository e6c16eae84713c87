import { DEFAULT_OPTIONS } from '@shared/game/options'
import { unnamedPlayers } from '@shared/game/seats'
import { newRecord, ROOT } from '@shared/record/record'
import { appendMoves } from '@shared/record/tree'
import { LANGUAGES } from '@shared/text/text'
import { ourCues } from '@shared/words/teach/script'
import { expect, it } from 'vitest'
import { randomGame } from '../analysis/bots/random-game'
import { inline } from '../analysis/testing/pools'
import { reviewGame } from '../analysis/workers/review'
import { makeGameText, parseGameText } from '../formats/game-text'
import { makeReplayFile } from '../formats/replay-file'
import { FRIDAY } from '../formats/testing/games'
import { outcomeOf, walkLine } from '../replay/timeline'
import { readGame } from '../storage/read-game'
import { exampleOf } from '../tutor/examples'
import { STANDARD } from '../tutor/position'
import { testApp } from './testing/app'

const optionsOf = (rounds: number) => ({ ...DEFAULT_OPTIONS, rounds })
const friday = (rounds: number) => FRIDAY.replace('Round 1', `Options: ${rounds} rounds\nRound 1 of ${rounds}`)

it.each([1, 3, 8])('a game of %i rounds ends there, also when read back from game text or its file', (rounds) => {
  const game = randomGame(2, rounds, { options: optionsOf(rounds) })
  const outcome = outcomeOf(walkLine(game))
  expect(outcome).toMatchObject({ rounds, finished: true })
  expect(JSON.parse(makeReplayFile(game)).version).toBe(2)
  for (const text of [makeReplayFile(game), ...LANGUAGES.map((language) => makeGameText(game, language).text)])
    expect(outcomeOf(walkLine(readGame(Buffer.from(text)).record))).toEqual(outcome)
})

it('refuses a round past the last, in game text and after a gap', () => {
  expect(parseGameText(friday(2)).record.notes).toEqual(parseGameText(FRIDAY).record.notes)
  expect(() => parseGameText(friday(1))).toThrow('this short game has only 1 round')
  expect(() => parseGameText(`${friday(3)}End`)).toThrow('before round 3 is over')
  const start = newRecord({ players: unnamedPlayers(2), options: optionsOf(3) })
  const { flags } = walkLine(appendMoves(start, ROOT, [{ kind: 'gap', round: 4, leader: 0 }]))
  expect(flags).toMatchObject([{ code: 'game-over' }])
})

it('is reviewed as ending there: a last choice wins or loses it outright', async () => {
  const { record } = parseGameText(`Players: Ann, Ben
Options: 1 round
Round 1
Plants: grass 4, grass 2, banana 2, nut 3
Ann: buffalo 7, buffalo 6 takes grass 2
Ben: elephant 9, elephant 8`)
  const review = await reviewGame(record, { seed: 1, samples: 40 }, { pool: inline })
  const choice = review.decisions.find(({ kind, seat }) => kind === 'plant' && seat === 0)
  expect(choice.options.map(({ chance }) => chance)).toEqual([1, 0])
})

it('is entered up to its last round', async () => {
  const { call } = await testApp()
  const { id } = await call('entry.start', {
    details: { players: unnamedPlayers(2), leader: 0, options: optionsOf(3) },
  })
  const skipTo = (round) => call('entry.add', { id, round, gap: { kind: 'gap', round, leader: 0 } })
  await expect(skipTo(4)).rejects.toThrow()
  expect((await skipTo(3)).reading.round).toBe(3)
})

it('is what the teach announces, while the rulebook’s examples stay part of a full game', () => {
  expect(ourCues(optionsOf(3)).ending.words.en).toContain('We play 3 rounds')
  expect(exampleOf('round.cleanup', { ...STANDARD, options: optionsOf(1) })).toEqual(
    exampleOf('round.cleanup', STANDARD),
  )
})
