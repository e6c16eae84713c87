import { expect, test } from 'vitest'
import { EXPORT_FORMAT_NAMES } from '@shared/api/share'
import { appendMoves, lineThrough } from '@shared/record/tree'
import { withAnswer } from '../../analysis/review/answers'
import { withReview } from '../../analysis/review/kept-review'
import { reviewGame } from '../../analysis/workers/review'
import { inline } from '../../analysis/testing/pools'
import { playOn } from '../../analysis/workers/what-if'
import { Random, rulesOf } from '../../engine'
import { timelineOf } from '../../replay/timeline'
import { EXPORT_FORMATS } from '../../export/formats'
import { parseGameText } from '../../formats/game-text'
import { FRIDAY, wilfulGame } from '../../formats/testing/games'
import { testApp } from '../testing/app'

const ID = 'game.jbrunch'

async function appWith(record) {
  const app = await testApp()
  await app.services.library.write(ID, record)
  return app
}

/** The first rounds of a game, stopped while the last seat to play is still thinking. */
function unfinished(players, seed, rounds) {
  const game = wilfulGame(players, seed)
  const plays = game.nodes.filter(({ kind }) => kind === 'play')
  const last = plays[(rounds + 1) * players - 1]
  return { game: { ...game, nodes: game.nodes.filter(({ id }) => id < last.id), nextId: last.id }, last }
}

/** The game with other cards wherever `seat` could not see, and with a review, drawings and branches that use them. */
async function withSecrets(game, last, seat, random) {
  const { animalNames } = rulesOf(game)
  const open = game.nodes.findLast(({ kind }) => kind === 'draw')
  const spent = game.players.map(() => [])
  const nodes = game.nodes.map((node) => ({ ...node }))
  let hands
  for (const [at, node] of nodes.entries()) {
    if (node.kind !== 'draw') continue
    hands = node.hands = node.hands.map((hand, owner) => {
      if (owner === seat) return hand
      const play = nodes.slice(at).find((later) => later.kind === 'play' && later.seat === owner)
      const unspent = animalNames.filter((card) => !spent[owner].includes(card))
      if (play && node.id === open.id) {
        play.down = random.pick(
          unspent.filter((card) => card !== play.up && /\d/.test(card) && !/tiger|warthog/.test(card)),
        )
      }
      // What was held stays held, and what is played must be drawn in time.
      const laid = play ? [play.up, play.down] : []
      const due = nodes
        .slice(at)
        .flatMap((later) => (later.kind === 'play' && later.seat === owner ? [later.up, later.down] : []))
      const held = (hands?.[owner] ?? []).filter((card) => !spent[owner].includes(card))
      spent[owner].push(...laid)
      return [...new Set([...held, ...due, ...random.shuffle(unspent)])].slice(0, 6)
    })
  }
  let record = { ...game, nodes }
  const { moments } = timelineOf(record, 'all')
  const draw = moments.find(({ step }) => step.kind === 'draw')
  const rival = (seat + 1) % game.players.length
  const shapes = draw.frame.seats[rival].hand.map(({ key }) => ({ from: key }))
  record.notes = [{ scope: 'step', at: { node: draw.node, clause: draw.step.rules[0] }, shapes }]
  record = withReview(record, await reviewGame(record, { seed: 1, samples: 8 }, { pool: inline }))

  const real = nodes.find((node) => node.kind === 'play' && node.seat === rival)
  const hand = nodes.find(({ kind }) => kind === 'draw').hands[rival]
  const [up, down] = random.shuffle(hand.filter((card) => card !== real.up && card !== real.down))
  // In one branch a rival plays what it only held. In the other the last seat plays, which turns every card up.
  const rivalPlays = appendMoves(record, real.parent, [{ kind: 'play', seat: rival, up, down }])
  const lastLaid = nodes.at(-1)
  const { id, parent, ...swapped } = { ...lastLaid, up: lastLaid.down, down: lastLaid.up }
  const revealing = appendMoves(rivalPlays, parent, [
    swapped,
    { kind: 'play', seat: last.seat, up: last.up, down: last.down },
  ])
  return { record, branched: revealing, branches: [record.nextId, rivalPlays.nextId] }
}

async function exportsOf(record, privacy, through) {
  const { call } = await appWith(record)
  const request = { id: ID, language: 'en', privacy, through, asShown: true }
  return {
    ...Object.fromEntries(EXPORT_FORMAT_NAMES.map((name) => [name, EXPORT_FORMATS[name].make(record, request).text])),
    copied: await call('share.text', request),
    words: await call('share.words', { ...request, format: 'jbrunch' }),
    report: await call('share.report', request),
    step: await call('share.picture', { ...request, at: 999, scope: 'step' }),
    round: await call('share.picture', { ...request, at: 999, scope: 'round' }),
  }
}

async function viewsOf(record, viewer) {
  const { call } = await appWith(record)
  return { view: await call('games.view', { id: ID, viewer }), review: await call('review.get', { id: ID, viewer }) }
}

const differing = (one, other) =>
  Object.keys(one).filter((name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]))

test.each([1, 2, 3, 4])(
  'games that differ only in what a seat cannot see look the same to it (seed %i)',
  async (seed) => {
    const { game, last } = unfinished(2 + (seed % 4), seed, 1 + (seed % 2))
    const { seat } = last
    const one = await withSecrets(game, last, seat, new Random(seed, 1))
    const other = await withSecrets(game, last, seat, new Random(seed, 2))
    expect(timelineOf(one.record, 'all').flags).toEqual([])
    expect(one.record.review.seats).not.toEqual(other.record.review.seats)

    expect(differing(await viewsOf(one.record, 'all'), await viewsOf(other.record, 'all'))).toEqual(['view', 'review'])
    for (const viewer of [seat, 'public']) {
      expect(differing(await viewsOf(one.record, viewer), await viewsOf(other.record, viewer))).toEqual([])
    }
    for (const through of [undefined, ...one.branches]) {
      const [mine, theirs] = await Promise.all(
        [one, other].map(({ branched }) => exportsOf(branched, { seat }, through)),
      )
      expect(differing(mine, theirs), `through ${through}`).toEqual([])
    }
  },
  60_000,
)

test.each([1, 2, 3])(
  'with no hands written down, the answers of other seats tell a seat nothing (seed %i)',
  async (seed) => {
    const whole = wilfulGame(1 + seed, seed)
    const end = whole.nodes.filter(({ kind }) => kind === 'refill')[3].id
    const nodes = whole.nodes.filter(({ id }) => id < end)
    const draws = nodes.filter(({ kind }) => kind === 'draw')
    const unknown = {
      ...whole,
      nodes: nodes.map((node) => (node.hands ? { ...node, hands: node.hands.map(() => []) } : node)),
    }
    const seat = seed % whole.players.length

    /** Each seat answers truly about some cards. Only the rivals' choice of cards differs from game to game. */
    async function answered(rivals) {
      let record = unknown
      for (const [at, { hands }] of draws.entries()) {
        for (const [owner, hand] of hands.entries()) {
          const card = (owner === seat ? new Random(seed, at) : rivals).pick(rulesOf(whole).animalNames)
          record = withAnswer(record, { round: at + 1, seat: owner, card }, hand.includes(card))
        }
      }
      return withReview(record, await reviewGame(record, { seed: 1, samples: 8 }, { pool: inline }))
    }
    const [one, other] = [await answered(new Random(seed, 11)), await answered(new Random(seed, 12))]
    const unregraded = { ...one, held: other.held }

    expect(differing(await viewsOf(one, 'all'), await viewsOf(other, 'all'))).toEqual(['review'])
    expect((await viewsOf(one, seat)).review.review.answers).toHaveLength(draws.length)
    const mine = await exportsOf(one, { seat })
    expect(mine.html).toContain('(estimated)')
    for (const record of [other, unregraded]) {
      for (const viewer of [seat, 'public'])
        expect(differing(await viewsOf(one, viewer), await viewsOf(record, viewer))).toEqual([])
      expect(differing(mine, await exportsOf(record, { seat }))).toEqual([])
    }
  },
  60_000,
)

test('every copy of a branch says that it is one, and no copy of the real game does', async () => {
  const game = wilfulGame(2, 5)
  const { id, parent, ...play } = game.nodes.findLast(({ kind }) => kind === 'play')
  const moves = await playOn(
    game,
    { after: parent, move: { ...play, up: play.down, down: play.up }, bots: { name: 'random', until: 'game' } },
    { pool: inline },
  )
  const record = appendMoves(game, parent, moves)
  const { jbrunch, words, ...copies } = await exportsOf(record, {}, game.nextId)
  for (const [name, copy] of Object.entries(copies)) {
    expect(JSON.stringify(copy).includes('not the real game. It parts from the real game in round 9'), name).toBe(true)
  }
  expect(copies.report.name).toContain('what-if branch')
  expect(copies.html.includes('In this branch: ')).toBe(true)
  const { title, nodes } = parseGameText(copies.text).record
  expect(title).toBe('Red and Yellow (what-if branch)')
  expect(nodes.findLast(({ kind }) => kind === 'play')).toMatchObject({ up: play.down })
  expect(JSON.stringify(await exportsOf(record, {}, lineThrough(record)[3].id)).includes('what-if')).toBe(false)
}, 60_000)

test('a seat keeps its own what-if, and can check the words that go with it', async () => {
  const friday = parseGameText(FRIDAY.replaceAll('Red', 'Amy Chen').replace('The bat', 'Amy’s bat')).record
  const { parent } = friday.nodes.find((node) => node.up === 'elephant 8')
  const record = appendMoves(friday, parent, [{ kind: 'play', seat: 1, up: 'tiger 8', down: 'monkey 2' }])
  const { call } = await appWith(record)
  const request = { id: ID, language: 'en', through: friday.nextId, format: 'html' }
  const picture = (seat) => call('share.picture', { ...request, privacy: { seat }, at: 999, scope: 'round' })
  expect((await picture(1)).html.includes('tiger 8')).toBe(true)
  expect((await picture(0)).html.includes('tiger 8')).toBe(false)
  const { words, branch } = await call('share.words', { ...request, privacy: { seat: 0, anonymous: true } })
  expect(words).toEqual(['Friday final (what-if branch)', 'Red’s bat changed nothing.'])
  expect(branch.en).toContain('Left out')
})
