import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { questionIn, questionNotes } from '@shared/record/author-questions'
import { amendRecord } from '@shared/settings/card-amendment'
import { EXPORT_FORMATS } from '../../export/formats'
import { parseGameText } from '../../formats/game-text'
import { makeReplayFile, parseReplayFile } from '../../formats/replay-file'
import { keptQuestions, posedQuestions } from '../../replay/author-questions'
import { writeRound } from '../../replay/sheets/edits'
import { sheetOf } from '../../replay/sheets/rounds'
import { testApp } from '../testing/app'

const FILE = readFileSync('src-main/formats/fixtures/version-1-questions.jbrunch', 'utf8')
const LESSON = parseReplayFile(FILE)
const play = (up, down) => ({ kind: 'play', seat: 1, up, down })
const [RIGHT, WRONG] = [play('monkey 5', 'elephant 10'), play('buffalo 7', 'warthog 1')]
const exported = (format, privacy = {}, record = LESSON) =>
  EXPORT_FORMATS[format].make(record, { language: 'en', privacy })

async function withLesson(home) {
  const app = await testApp(home)
  const { id, isLesson } = await app.call('games.upload', {
    name: 'a.jbrunch',
    base64: Buffer.from(FILE).toString('base64'),
  })
  const answer = (move, helped = false) => app.call('questions.answer', { id, node: 3, move, helped })
  const results = async () => (await app.call('questions.lesson', { id })).questions.map(({ result }) => result)
  return { ...app, id, isLesson, answer, results }
}

test('a question is put without its answers, or any card that its seat could not see', async () => {
  const { call, id, isLesson } = await withLesson()
  const [first, second] = (await call('questions.lesson', { id })).questions
  expect([isLesson, first.question.kind, second.question.kind]).toEqual([true, 'play', 'warthog'])
  const { hand, down } = first.frame.seats[0]
  expect([...hand, down.card].every((card) => card.hidden)).toBe(true)
  expect(JSON.stringify(first)).not.toMatch(/Neither goes|Look at the harvest/)
  expect(second.question.suggested).toBeUndefined()
  expect(JSON.stringify(await call('games.view', { id, viewer: 0 }))).not.toContain('monkey 5')
  expect(await call('questions.list', { id, viewer: 0 })).toEqual([])
  await expect(call('questions.form', { id, viewer: 0, at: 0, node: 3 })).rejects.toThrow('another seat')
})

test('answers get the author’s words, and results are kept for each learner', async () => {
  const { call, home, app, answer, results } = await withLesson()
  expect(await answer(WRONG)).toEqual({ isRight: false, words: 'Look at the harvest card again.', answers: [] })
  expect(await answer(RIGHT)).toEqual({
    isRight: true,
    words: 'Neither goes for the bait.',
    answers: [RIGHT],
    result: 'solved',
  })
  await expect(answer(play('snake', 'bat'))).rejects.toThrow('no longer fits')
  for (const [name, move, helped, result] of [
    ['Cy', undefined, false, 'shown'],
    ['Di', RIGHT, true, 'solved'],
    ['Ed', RIGHT, false, 'first'],
  ]) {
    await call('learners.add', { name })
    expect(await results()).toEqual([undefined, undefined])
    expect((await answer(move, helped)).result).toBe(result)
  }
  await answer(WRONG)
  await app.close()
  const again = await withLesson(home)
  expect(await again.results()).toEqual(['first', undefined])
  expect(await again.call('questions.lessons')).toMatchObject([{ count: 2, solved: 1 }])
})

test('the open decision of a position becomes a question, which can be undone', async () => {
  const { call, services } = await testApp()
  const text = 'Players: Red, Green\nRound 9\nPlants: g3 b2 n1\nRed: tiger 6, ?\nGreen: hand e9 b7 m2 vulture snake cub'
  const id = await services.gameStore.create(parseGameText(text).record)
  const { node, round, question } = await call('questions.form', { id, viewer: 'all', at: 99 })
  const good = await call('questions.good', { id, node })
  expect(good.length).toBeGreaterThan(0)
  expect(good.length).toBeLessThan(question.answers.length)
  await expect(call('questions.set', { id, node, question: { round, answers: [RIGHT] } })).rejects.toThrow(
    'no longer fits',
  )
  await call('questions.set', { id, node, question: { round, answers: good } })
  const seen = parseReplayFile(exported('jbrunch', { seat: 1 }, await services.gameStore.read(id)).text)
  expect(posedQuestions(seen).map(({ authored }) => authored.answers)).toEqual([good])
  await call('study.undo', { id })
  expect(await call('questions.list', { id, viewer: 'all' })).toEqual([])
})

test('a question follows corrections of the game, and is kept when it no longer fits', () => {
  const amended = amendRecord(LESSON, { replaces: 'monkey 5', number: 6 })
  expect(posedQuestions(amended)[0].authored.answers).toEqual([play('monkey 6', 'elephant 10')])
  const sheet = sheetOf(LESSON.nodes, 2)
  const withSeat = (seat, fields) =>
    writeRound(LESSON, 0, { ...sheet, seats: sheet.seats.with(seat, { ...sheet.seats[seat], ...fields }) })
  expect(posedQuestions(withSeat(0, { down: 'tiger 4' }))[0].posed.question.seat).toBe(1)
  const hand = sheet.seats[1].hand.map((name) => (name === 'monkey 5' ? 'bat' : name))
  const [unfit] = keptQuestions(withSeat(1, { hand }))
  expect([unfit.posed, unfit.authored.hint]).toEqual([undefined, 'Who has to take the harvest card?'])
})

test('exports keep back questions as they do notes, and hands', () => {
  const questions = (privacy) => questionNotes(parseReplayFile(exported('jbrunch', privacy).text)).map(questionIn)
  expect([{}, { seat: 1 }, { seat: 0 }, { notes: false }].map((privacy) => questions(privacy).length)).toEqual([
    2, 2, 0, 0,
  ])
  expect(questions({ anonymous: true })[0].prompt).toBe('Red shows a vulture. What should Yellow play?')
  expect(exported('html', { anonymous: true }).text).not.toMatch(/Amy |Ben /)
  for (const privacy of [{ seat: 0 }, { notes: false }])
    expect(exported('html', privacy).text).not.toContain('class="quiz"')
  expect(exported('text').dropped.map(({ en }) => en)).toContain('questions')
})

test('an author’s words stay text in the page, and a `question` of another kind survives a save', () => {
  const words = '</script><img src=x onerror=alert(1)>'
  const hostile = parseReplayFile(FILE.replace(/"(prompt|hint|right|wrong)": ?"[^"]*"/g, `"$1": "${words}"`))
  expect(exported('html', {}, hostile).text).not.toContain('<img')
  expect(exported('html', {}, hostile).text.match(/&#60;img/g)).toHaveLength(5)
  const other = { ...LESSON, notes: [{ scope: 'game', at: { node: 0 }, question: 'why?' }] }
  expect([parseReplayFile(makeReplayFile(other)), keptQuestions(other)]).toEqual([other, []])
})
