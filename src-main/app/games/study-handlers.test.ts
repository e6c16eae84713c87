import { describe, expect, test } from 'vitest'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { anchorOf, indexOfAnchor, noteParts, ruleLink } from '@shared/record/notes'
import { sameMove } from '@shared/game/question'
import { MARKS, ROOT } from '@shared/record/record'
import { appendMoves, lineThrough } from '@shared/record/tree'
import { randomGame } from '../../analysis/bots/random-game'
import { Random } from '../../engine'
import { makeReplayFile } from '../../formats/replay-file'
import { testApp } from '../testing/app'

async function study(record = randomGame(3, 7)) {
  const app = await testApp()
  const id = await app.services.library.add(record)
  const call = (method, params) => app.call(method, { id, ...params })
  const view = (through, viewer = 'all') => call('games.view', { viewer, through })
  async function playOtherwise(decision, bots, pick = (answers) => answers[0]) {
    const { question } = await call('study.ask', { after: decision.parent, viewer: 'all' })
    const real = (await app.services.gameStore.read(id)).nodes.find((node) => node.id === decision.node)
    const { move } = pick(question.answers.filter((answer) => !sameMove(answer.move, real)))
    return (await call('study.play', { after: decision.parent, move, bots })).nodes
  }
  return { ...app, id, record, call, view, playOtherwise, onDisk: () => app.services.library.read(id) }
}

const toTheEnd = { name: 'random', until: 'game' }
const withoutHands = (record) =>
  appendMoves(
    { ...record, nodes: [] },
    ROOT,
    record.nodes.filter(({ kind }) => kind !== 'draw').map(({ id, parent, ...move }) => move),
  )

describe('notes', () => {
  const place = { scope: 'round', at: { node: 1 } }

  test('words changed meanwhile are kept beside the new ones', async () => {
    const { call, view } = await study()
    await call('study.note', { place, change: { words: { was: '', text: 'first' } } })
    await call('study.note', { place, change: { words: { was: 'first', text: 'one window' } } })
    await call('study.note', { place, change: { words: { was: 'first', text: 'another window' } } })
    expect((await view()).notes.map((note) => note.text)).toEqual(['one window', 'another window'])
  })

  test('a run of typing is one undo, and an emptied note goes', async () => {
    const { call, view } = await study()
    await call('study.note', { place, change: { words: { was: '', text: 'a' } }, run: 'x' })
    await call('study.note', { place, change: { words: { was: 'a', text: 'ab' } }, run: 'x' })
    await call('study.note', { place, change: { words: { was: 'ab', text: '' } } })
    expect((await view()).notes).toEqual([])
    await call('study.undo')
    expect((await view()).notes).toMatchObject([{ text: 'ab' }])
    await call('study.undo')
    expect(await view()).toMatchObject({ notes: [], canUndo: false })
  })

  test('words for a deleted move become a note on the game', async () => {
    const { call, view } = await study()
    await call('study.note', {
      place: { scope: 'step', at: { node: 9999 } },
      change: { words: { was: '', text: 'kept' } },
    })
    expect((await view()).notes).toMatchObject([{ scope: 'game', text: 'kept' }])
  })

  test('a seat’s view holds neither a ring round a hidden card nor a face-down card’s name', async () => {
    const { call, view } = await study()
    const { moments } = (await view()).timeline
    const at = moments.findIndex(({ step }) => step.kind === 'draw')
    const shape = { from: moments[at].frame.seats[1].hand[0].key }
    await call('study.note', { place: { scope: 'step', at: anchorOf(moments, at) }, change: { shape } })
    expect((await view(undefined, 1)).notes[0].shapes).toEqual([shape])
    const { notes, outline } = await view(undefined, 0)
    expect(notes[0].shapes).toBeUndefined()
    expect(outline.decisions[1]).toMatchObject({ seat: 1, words: { en: expect.stringMatching(/hidden card$/) } })
  })

  test.each(CLAUSE_IDS)('a note can link to %s', (clause) => {
    expect(noteParts(`see ${ruleLink(clause)} [[no.such]]`)).toContainEqual({ clause })
  })
})

describe('branches', () => {
  test('leave the real game and its notes as they were, and meet the same draws', async () => {
    const { call, view, playOtherwise } = await study()
    const before = await view()
    await call('study.note', {
      place: { scope: 'step', at: anchorOf(before.timeline.moments, 30) },
      change: { mark: '?' },
    })
    const nodes = await playOtherwise(before.outline.decisions[0], toTheEnd)
    const [real, branch] = [await view(), await view(nodes[0])]
    expect(real.timeline).toEqual(before.timeline)
    expect(indexOfAnchor(real.timeline.moments, real.notes[0].at)).toBe(30)
    expect(branch.timeline.flags).toEqual([])
    expect(branch.timeline.moments.at(-1).frame.winners).toBeDefined()
    expect(branch.outline).toMatchObject({
      branch: nodes[0],
      branches: [{ node: nodes[0], depth: 1, round: 1, seat: 0 }],
    })

    const firstSeen = ({ timeline }) => [
      ...new Set(timeline.moments.flatMap(({ frame }) => frame.seats[1].hand.map((card) => card.key))),
    ]
    expect(firstSeen(branch).slice(0, 16)).toEqual(firstSeen(real).slice(0, 16))
  })

  test('a seat’s outline names no card that only a branch shows', async () => {
    const { view, playOtherwise } = await study()
    const [first] = await playOtherwise((await view()).outline.decisions[1], toTheEnd)
    const choice = (await view(first)).outline.decisions.find(({ words }) => words.en.includes('→'))
    await playOtherwise(choice)
    const { branches } = (await view(undefined, 0)).outline
    expect(branches.map(({ words }) => words.en)).toEqual(['other cards', 'another choice'])
  })

  test('the move that was really played makes no branch', async () => {
    const { call, view, record, onDisk } = await study()
    const { parent, node } = (await view()).outline.decisions[4]
    const { id, parent: after, ...move } = record.nodes.find((real) => real.id === node)
    expect((await call('study.play', { after: parent, move })).nodes[0]).toBe(id)
    expect([after, await onDisk()]).toEqual([parent, record])
  })

  test('an unfinished real game is never carried on by a what-if', async () => {
    const whole = randomGame(3, 7)
    const { call, record, onDisk } = await study({ ...whole, nodes: whole.nodes.slice(0, 3) })
    expect(await call('study.ask', { after: 3, viewer: 'all' })).toBeNull()
    await call('study.play', { after: 3, bots: toTheEnd })
    expect(await onDisk()).toEqual(record)
  })

  test('with unknown hands a person picks any unplayed card, and what the app deals is marked', async () => {
    const { call, view, playOtherwise } = await study(withoutHands(randomGame(3, 7)))
    const decision = (await view()).outline.decisions.find(({ round }) => round === 2)
    expect((await call('study.ask', { after: decision.parent, viewer: 'all' })).unknownHand.possible).toHaveLength(20)
    const [first] = await playOtherwise(decision, toTheEnd)
    const { outline, timeline } = await view(first)
    const plays = outline.decisions.filter(({ round, words }) => round === 2 && words.en.includes('+'))
    expect(plays.map(({ dealt }) => dealt)).toEqual([false, true, true])
    expect([outline.branches[0].dealt, timeline.flags]).toEqual([true, []])
  })

  test('an illegal move is refused', async () => {
    const { call } = await study()
    const move = { kind: 'play', seat: 0, up: 'tiger 4', down: 'cub' }
    await expect(call('study.play', { after: 2, move })).rejects.toMatchObject({ code: 'stale-move' })
  })

  test('promoting swaps the main line, and deleting takes the branch’s notes with it', async () => {
    const { call, view, playOtherwise, onDisk } = await study()
    const decision = (await view()).outline.decisions[5]
    const nodes = await playOtherwise(decision, toTheEnd)
    await call('study.note', { place: { scope: 'step', at: { node: decision.node } }, change: { mark: '!' } })
    await call('study.promoteBranch', { node: nodes[0] })
    expect(lineThrough(await onDisk()).at(-1).id).toBe(nodes.at(-1))
    expect((await view()).outline.branches).toMatchObject([{ node: decision.node }])
    await call('study.deleteBranch', { node: decision.node })
    expect(await view()).toMatchObject({ notes: [], outline: { branches: [] } })
  })
})

test.each([1, 2])('hundreds of random edits are saved whole, and can all be undone (seed %i)', async (seed) => {
  const random = new Random(seed)
  const start = randomGame(2, seed, { unknownField: { kept: true } })
  const { call, view, playOtherwise, services, id, record, onDisk, home } = await study(
    seed === 1 ? start : withoutHands(start),
  )
  const textOf = (game) => makeReplayFile({ ...game, nextId: 1 })

  for (let edit = 0; edit < 200; edit++) {
    const { nodes } = await services.gameStore.read(id)
    const { timeline, outline, notes } = await view(random.pick(nodes).id)
    const place = { scope: 'step', at: anchorOf(timeline.moments, random.below(timeline.moments.length)) }
    const text = `許功蓋 <b>"${edit}"\n\\`
    const node = outline.branch ?? 9999
    const old = notes.length > 0 ? random.pick(notes) : place
    expect(timeline.flags).toEqual([])
    await random.pick([
      () => call('study.note', { place, change: { words: { was: '', text } } }),
      () => call('study.note', { place: old, change: { words: { was: old.text ?? '', text } } }),
      () =>
        call('study.note', {
          place,
          change: { mark: random.pick(MARKS), bookmark: true, shape: { from: 'p1', to: 'p2' } },
        }),
      () => call('study.details', { title: text, tags: [text], names: [text, null] }),
      () =>
        playOtherwise(
          random.pick(outline.decisions),
          { name: 'random', until: random.pick(['move', 'round']) },
          (all) => random.pick(all),
        ),
      () => call('study.nameBranch', { node, name: text }),
      () => call('study.promoteBranch', { node }),
      () => call(random.pick(['study.deleteBranch', 'study.undo', 'study.redo']), { node }),
    ])()
    if (edit % 20 === 0) expect(textOf(await onDisk())).toBe(textOf(await services.gameStore.read(id)))
  }

  const edited = await view()
  const reopened = await (await testApp(home)).call('games.view', { id, viewer: 'all' })
  expect(edited.notes.length * edited.outline.branches.length).toBeGreaterThan(0)
  expect({ ...reopened, canUndo: true, canRedo: edited.canRedo }).toEqual(edited)
  while ((await services.gameStore.open(id)).canUndo) await call('study.undo')
  expect(textOf(await onDisk())).toBe(textOf(record))
})
