import { describe, expect, test } from 'vitest'
import { EXPORT_FORMAT_NAMES } from '@shared/api/share'
import { narrate } from '@shared/words/narration'
import { appendMoves } from '@shared/record/tree'
import { lineDigest, withReview } from '../analysis/review/kept-review'
import { outcomeOf, timelineOf, walkLine } from '../replay/timeline'
import { EXPORT_FORMATS } from './formats'
import { parseGameText } from '../formats/game-text'
import { readGame } from '../storage/read-game'
import { FRIDAY } from '../formats/testing/games'
import { picturePage, reportPage } from './pages'
import { storyOf } from './story'

const friday = parseGameText(FRIDAY).record

/** Every way of sharing a game, by name. */
function allExports(record, privacy = {}) {
  const sharing = { language: 'en', privacy }
  const story = storyOf(record, sharing)
  const last = story.moments.length - 1
  return {
    ...Object.fromEntries(EXPORT_FORMAT_NAMES.map((name) => [name, EXPORT_FORMATS[name].make(record, sharing).text])),
    report: reportPage(story),
    step: picturePage(story, last, 'step'),
    round: picturePage(story, last, 'round'),
  }
}

const wordsOf = (page) =>
  page
    .replace(/<(script|style)[^]*?<\/\1\s*>|<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))

test('a web page tells every step without its script, and refers only to itself', () => {
  const { html } = allExports(friday)
  const words = wordsOf(html)
  for (const { step } of timelineOf(friday, 'all').moments) expect(words).toContain(narrate(step, friday.players).en)
  expect(words).toContain('The bat changed nothing.')
  const ids = new Set([...html.matchAll(/ id="(.*?)"/g)].map(([, id]) => `#${id}`))
  const targets = [...html.matchAll(/(?:href|src)=["'](.*?)["']/g)].map(([, target]) => target)
  expect(targets.length).toBeGreaterThan(100)
  expect(targets.filter((target) => !ids.has(target))).toEqual([])
})

test('names and notes stay text', () => {
  const evil = `</script></title><img src=x onerror=alert(1)>"'$&`
  const players = friday.players.map((player, seat) => ({ ...player, name: `<i ${seat}>${evil}` }))
  const notes = [{ scope: 'round', at: { node: 7 }, text: evil }]
  const { html, report, step, round } = allExports({ ...friday, title: evil, date: evil, players, notes })
  for (const page of [html, report, step, round]) {
    expect(page).not.toMatch(/<img|<i /)
    expect(wordsOf(page)).toContain(evil)
  }
})

describe("one seat's view", () => {
  const withSecrets = (hand, down) => {
    const text = FRIDAY.replace('buffalo 7, cub', 'b7, cub; hand b7 cub t4 t6 e7 e8').replace(
      'buffalo 7\nNote',
      `up; hand e8 bat m5 b2 ${hand}\nNote`,
    )
    const { record } = parseGameText(text)
    const playing = appendMoves(record, record.nextId - 1, [
      { kind: 'refill', plants: ['grass 2'] },
      { kind: 'play', seat: 1, up: 'elephant 10', down },
    ])
    const forked = appendMoves(playing, 3, [{ kind: 'play', seat: 1, up: 'bat', down: hand.split(', ')[0] }])
    return { ...forked, deal: { decks: [[down], [down]], plants: [] }, practice: { seed: down.length } }
  }

  test('is the same for two games that differ only in what it could not see', () => {
    const [one, other] = [withSecrets('snake, vulture', 'snake'), withSecrets('tiger 8, buffalo 3', 'tiger 8')]
    const seen = allExports(one, { seat: 0 })
    expect(allExports(other, { seat: 0 })).toEqual(seen)
    expect(seen.text).toContain('hand elephant 7, elephant 8')
    expect(outcomeOf(walkLine(readGame(Buffer.from(seen.jbrunch)).record)).points).toEqual([7, 6])
    const [open, otherOpen] = [allExports(one), allExports(other)]
    for (const name of Object.keys(open)) expect(open[name] === otherOpen[name], name).toBe(false)
  })

  test("holds only that seat's review", () => {
    const seats = [0.71, 0.43].map((accuracy) => ({ accuracy, luck: 0, luckError: 0, loss: 0 }))
    const review = { version: 1, line: lineDigest(friday), seed: 1, samples: 1, decisions: [], seats, standings: [] }
    const accuracies = (privacy) =>
      wordsOf(allExports(withReview(friday, review), privacy).report).match(/accuracy \d+/g)
    expect(accuracies({})).toEqual(['accuracy 71', 'accuracy 43'])
    expect(accuracies({ seat: 1 })).toEqual(['accuracy 43'])
  })
})

test('an anonymous export has no name anywhere', () => {
  const record = {
    ...friday,
    title: 'Quentin v 王小明',
    tags: ['quentin'],
    host: 'Quentin',
    cards: { ...friday.cards, name: "Quentin's box" },
    players: [
      { colour: 'red', name: 'Quentin', mail: 'quentin@example.com' },
      { colour: 'green', name: '王小明' },
    ],
    nodes: friday.nodes.map((node) => ({ ...node, name: 'QUENTIN errs', typedBy: 'Quentin' })),
    notes: [{ scope: 'round', at: { node: 7, by2: 'Quentin' }, text: '是王小明的，not quentin’s', author: 'Quentin' }],
  }
  const exports = allExports(record, { anonymous: true })
  for (const [name, text] of Object.entries(exports)) expect(/quentin|小明|2026-12/i.test(text), name).toBe(false)
  expect(exports.text).toContain('Title: Red v Green')
  expect(exports.text).toContain('是Green的，not Red’s')
  expect(allExports(record, { notes: false }).html).not.toContain('是王小明的')
})
