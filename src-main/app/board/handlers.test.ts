import { expect, test } from 'vitest'
import { STAND_INS } from '@shared/game/card-set'
import { blankBoard, withGap, withRoomInHands, withSeatCount } from '@shared/record/board'
import { boardOfFrames } from '@shared/record/frame-board'
import { randomGame } from '../../analysis/bots/random-game'
import { analyseRecord } from '../../analysis/review/analyse'
import { parseGameText } from '../../formats/game-text'
import { timelineOf } from '../../replay/timeline'
import { testApp } from '../testing/app'

const TEXT = `Players: Red, Green
Leader: Green
Round 8
Scores: Red 30, Green 32
Plants: grass 3, grass 2, banana 2, nut 1, banana 6 harvest
Green: tiger 6, monkey 4; spent bat
Red: hand elephant 9, buffalo 7, monkey 2, vulture, snake, cub`

async function boardApp() {
  const app = await testApp()
  const open = async (source) => (await app.call('board.open', source)).board
  const view = (board, open = false) => app.call('board.view', { board, open, language: 'en' })
  return { ...app, open, view }
}

test('a typed position gives the figures of `analyse`, and the same text back', async () => {
  const { call, open, view } = await boardApp()
  const board = await open({ text: TEXT })
  for (const isOpen of [false, true]) {
    const { moves, ...analysis } = await call('board.analyse', { board, open: isOpen, pass: 0 })
    const direct = analyseRecord(parseGameText(TEXT).record, { seed: 1, samples: analysis.samples }, isOpen)
    expect(analysis).toEqual(JSON.parse(JSON.stringify(direct)))
    expect(moves.map(({ up, down }) => ({ up, down }))).toEqual(analysis.options.map(({ choice }) => choice))
    const { frame, text } = await view(board, isOpen)
    expect('hidden' in frame.seats[1].down.card).toBe(!isOpen)
    expect(await open({ text })).toEqual(board)
  }
})

test('a position that cannot happen is shown with its cause, and neither rated nor saved', async () => {
  const { call, open, view } = await boardApp()
  const board = await open({ text: TEXT })
  board.sheet.gap.spent[1] = ['tiger 6']
  expect((await view(board)).fault.en).toMatch(/Green.*already played tiger 6/)
  await expect(call('board.analyse', { board, open: false, pass: 0 })).rejects.toThrow('tiger 6')
  await expect(call('board.save', { board })).rejects.toThrow('tiger 6')
  await expect(open({ text: TEXT.replace('tiger 6', 'tiger 7') })).rejects.toThrow('line 6')
})

test('every step of a game opens at a decision of its round, with no card that its viewer could not see', async () => {
  const { open, view, services } = await boardApp()
  const game = randomGame(3, 5)
  const id = await services.gameStore.create(game)
  const { moments } = timelineOf(game, 'all')
  for (let at = 0; at < moments.length; at += 7) {
    const board = await open({ id, at, viewer: 1 })
    const { question, fault, frame } = await view(board)
    expect([fault, frame.round], `step ${at}`).toEqual([undefined, moments[at].frame.round])
    for (const { hand, down = '?' } of [board.sheet.seats[0], board.sheet.seats[2]])
      expect([hand, question.kind === 'play' ? down : '?']).toEqual([[], '?'])
    const { step } = moments[at]
    if (step.kind === 'play') expect(question).toMatchObject({ kind: 'play', seat: step.actor.seat })
  }
})

test('every lesson’s table opens at a decision', async () => {
  const { call, open, view } = await boardApp()
  for (const { id } of (await call('learn.overview')).chapters) {
    for (const page of await call('learn.chapter', { id })) {
      const table = page.exercise ?? page.scene
      if (!table) continue
      const frames = [table.frame ?? table.opening, ...(table.moments ?? []).map(({ frame }) => frame)]
      for (const shown of [frames.slice(0, 1), frames]) {
        const { fault, question } = await view(
          await open({ table: boardOfFrames(shown, { ...table, cards: STAND_INS }) }),
        )
        expect.soft([fault, question !== undefined], `${id}/${page.id}`).toEqual([undefined, true])
      }
    }
  }
})

test('the referee’s round opens at its first choice, or else at its last play', async () => {
  const { open, view } = await boardApp()
  const sheet = (plants, red, green) => ({
    plants,
    seats: [red, green].map(([up, down]) => ({ up, down, hand: [] })),
    choices: [],
  })
  const sheets = [
    sheet(['grass 3', 'grass 2', 'banana 2', 'nut 1'], ['buffalo 7', 'tiger 4'], ['monkey 2', 'tiger 8']),
    sheet(['banana 3', 'grass 4'], ['tiger 6', 'snake'], ['tiger 4', 'tiger 6']),
  ]
  const refereed = {
    details: blankBoard().details,
    sheets: sheets.map((it, at) => (at ? it : { ...it, seats: [{ ...it.seats[0], down: 'bat' }, it.seats[1]] })),
  }
  expect((await view(await open({ refereed, at: 0 }))).question).toMatchObject({ kind: 'bat', seat: 0 })
  const later = await open({ refereed, at: 1 })
  expect(later.sheet.gap).toMatchObject({
    round: 2,
    spent: [
      ['buffalo 7', 'bat'],
      ['monkey 2', 'tiger 8'],
    ],
  })
  expect((await view(later)).question.kind).toBe('play')
})

test.each([
  ['known cards', TEXT],
  ['unknown cards', TEXT.replace('tiger 6, monkey 4', '?, ?').replace(/Red: hand.*/, 'Red: hand cub')],
  ['every card laid', TEXT.replace('monkey 4', '?').replace(/Red: hand.*/, 'Red: elephant 9, cub')],
  ['a choice', TEXT.replace(/Red: hand.*/, 'Red: buffalo 7, bat')],
  ['a finished round', TEXT.replace(/Red: hand.*/, 'Red: elephant 9, snake')],
])('a position with %s is played on to the end, and again on the same deal', async (_, text) => {
  const { call, open } = await boardApp()
  const { id } = await call('board.playOn', { board: await open({ text }), open: false, bot: 'random', seed: 3 })
  const first = await call('practice.view', { id })
  expect([first.viewer, first.players[1].bot]).toEqual([0, 'random'])
  let game = first
  while (game.turn) {
    const move = game.asking?.question.answers[0].move
    game = await call(move ? 'practice.answer' : 'practice.advance', { id, at: game.at, move })
  }
  const { frame } = game.moments.at(-1)
  expect([frame.round, frame.winners.length > 0, frame.seats[1].points >= 32]).toEqual([9, true, true])
  const again = await call('practice.view', await call('practice.rematch', { id, sameDeal: true }))
  expect(again.moments.map(({ frame }) => frame)).toEqual(first.moments.map(({ frame }) => frame))
})

test('a saved position opens on the board as it was', async () => {
  const { call, open } = await boardApp()
  const board = await open({ text: TEXT.replace('monkey 4', '?') })
  const { id } = await call('board.save', { board })
  expect(await open({ id, at: 999, viewer: 'all' })).toEqual(board)
})

test('any change by tapping leaves a position that can happen', async () => {
  const { open, view } = await boardApp()
  const board = await open({ text: TEXT.replace('spent bat', 'spent bat, snake, monkey 3; food monkey 3, grass 4') })
  const laid = (sheet, up) => ({ ...sheet, seats: [{ ...sheet.seats[0], up, down: 'snake' }, sheet.seats[1]] })
  const seats = withRoomInHands(laid(board.sheet, 'buffalo 7'), laid(board.sheet, 'tiger 8'))
  expect(seats[0].hand.sort()).toEqual(['cub', 'elephant 9', 'monkey 2', 'snake', 'tiger 8', 'vulture'])
  const sheets = [
    { ...board.sheet, seats },
    ...[1, 2].map((round) => withGap(board.sheet, { round })),
    withGap(board.sheet, { spent: [[], []] }),
  ]
  for (const changed of [...sheets.map((sheet) => ({ ...board, sheet })), withSeatCount(board, 5)])
    expect((await view(changed)).fault).toBeUndefined()
})
