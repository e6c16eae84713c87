import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { DRILLS } from '../../tutor/drills/recipes'
import { answersTo } from '../../tutor/questions/answers'
import { DOUBLED } from '../../tutor/testing/houses'
import { temporaryFolder, testApp } from '../testing/app'

const FEED = { kind: 'lesson', chapter: 'goal', lesson: 'feed' }
const solutionOf = async (call) => (await call('learn.chapter', { id: 'goal' }))[1].exercise.solution
const finished = async (call) => (await call('learn.overview')).chapters[0].finished

it('finishes a lesson by a right answer alone, for the learner at the screen', async () => {
  const { call, events, home } = await testApp()
  await call('learners.add', { name: 'Mia' })
  const { plants } = (await call('learn.chapter', { id: 'goal' }))[1].exercise.frame
  const grass = plants.find(({ kind }) => kind === 'grass')
  await call('learn.answer', { task: FEED, answers: [[grass.key]], attempt: 'first' })
  expect(await finished(call)).toEqual([])
  await call('learn.answer', { task: FEED, answers: [await solutionOf(call)], attempt: 'again' })
  expect(events.at(-1)).toMatchObject({ name: 'learn.changed', payload: { current: 1 } })

  const restarted = await testApp(home)
  expect(await finished(restarted.call)).toEqual(['feed'])
  await restarted.call('learners.choose', { id: 0 })
  expect(await finished(restarted.call)).toEqual([])
})

it('finishes a round of the path with its last answer, beside the progress of format version 1', async () => {
  const home = temporaryFolder()
  copyFileSync(join(__dirname, '../../storage/fixtures/home-version-1/progress.json'), join(home, 'progress.json'))
  const { call, services } = await testApp(home)
  const before = await call('learn.overview')
  const task = { kind: 'lesson', chapter: 'path', lesson: 'tiger' }
  const answers = []
  for (let { exercise } = await call('learn.resume', { task, answers }); exercise;) {
    expect(await call('learn.overview')).toEqual(before)
    answers.push(exercise.solution)
    exercise = (await call('learn.answer', { task, answers, attempt: 'first' })).next
  }
  expect(await call('learn.overview')).toEqual({ ...before, path: { ...before.path, finished: ['tiger'] } })
  expect(services.progress.current).toMatchObject({
    lessons: ['plants/last-grass', 'path/tiger'],
    coached: ['pair.form', 'tiger.hunt', 'monkey.eat'],
    bestCheck: 2,
  })
})

it('scores only a drill’s first try, and a hinted one as a miss', async () => {
  const { call } = await testApp()
  const drill = async (attempt) => {
    const { task, exercise } = await call('learn.drill', { clause: 'tiger.hunt' })
    await call('learn.answer', { task, answers: [exercise.solution], attempt })
    return (await call('learn.overview')).mastery['tiger.hunt']
  }
  expect(await drill('hinted')).toEqual({ level: 'weak', streak: 0, right: 0, tried: 1 })
  expect(await drill('again')).toMatchObject({ tried: 1 })
  await drill('first')
  await drill('first')
  expect(await drill('first')).toEqual({ level: 'mastered', streak: 3, right: 3, tried: 4 })
})

it('sends a slip in the final check to the drills, and keeps the best result', async () => {
  const { call } = await testApp()
  const { task, exercise } = (await call('learn.check'))[3]
  let mistake
  for (const answer of answersTo(exercise.input)) {
    mistake = (await call('learn.answer', { task, answers: [answer], attempt: 'first' })).mistake
    if (mistake) break
  }
  await call('learn.finishCheck', { clean: 3 })
  await call('learn.finishCheck', { clean: 1 })
  expect(await call('learn.overview')).toMatchObject({ bestCheck: 3, mastery: { [mistake.clause]: { level: 'weak' } } })
})

it('teaches with the store’s cards', async () => {
  const { call, services } = await testApp()
  await services.settings.update((settings) => ({ ...settings, cards: DOUBLED.cards }))
  const [welcome] = await call('learn.chapter', { id: 'goal' })
  expect(welcome.scene.opening.seats[0].up.card).toMatchObject({ species: 'monkey', strength: 8 })
})

it('refuses an unknown chapter or lesson by name', async () => {
  const { call } = await testApp()
  await expect(call('learn.chapter', { id: 'lion' })).rejects.toThrow('no chapter "lion"')
  const task = { ...FEED, lesson: 'roar' }
  await expect(call('learn.answer', { task, answers: [[]], attempt: 'first' })).rejects.toThrow('no lesson "roar"')
})

it('starts with a damaged progress file, and says so', async () => {
  const home = temporaryFolder()
  writeFileSync(join(home, 'progress.json'), '{"version": 1, "lear')
  const { call, events } = await testApp(home)
  expect(events).toContainEqual({ name: 'problem', payload: expect.objectContaining({ code: 'set-aside' }) })
  expect(await finished(call)).toEqual([])
})

it('goes on with the lesson, and reports it, when progress cannot be saved', async () => {
  const { call, events, home } = await testApp()
  mkdirSync(join(home, 'progress.json'))
  const verdict = await call('learn.answer', { task: FEED, answers: [await solutionOf(call)], attempt: 'first' })
  expect(verdict.mistake).toBeUndefined()
  expect(events.map(({ name }) => name)).toContain('problem')
  expect(await finished(call)).toEqual(['feed'])
})

it('marks the rule of a wrong answer in the course as needing practice, once for a question', async () => {
  const { call } = await testApp()
  const { plants } = (await call('learn.chapter', { id: 'goal' }))[1].exercise.frame
  const answers = [[plants.find(({ kind }) => kind === 'grass').key]]
  const { mistake } = await call('learn.answer', { task: FEED, answers, attempt: 'first' })
  await call('learn.answer', { task: FEED, answers, attempt: 'again' })
  await call('learn.answer', { task: FEED, answers: [await solutionOf(call)], attempt: 'again' })
  expect((await call('learn.overview')).mastery[mistake.clause]).toMatchObject({ level: 'weak', tried: 1 })
})

it('resumes a table after any number of right answers, and from its start after one that does not fit', async () => {
  const { call } = await testApp()
  const [{ task, exercise: first }] = await call('learn.check')
  const answers = []
  for (let exercise = first; exercise;) {
    expect(await call('learn.resume', { task, answers })).toEqual({ task, answers, exercise })
    answers.push(exercise.solution)
    exercise = (await call('learn.answer', { task, answers, attempt: 'first' })).next
  }
  expect((await call('learn.resume', { task, answers })).verdict).toEqual(
    await call('learn.answer', { task, answers, attempt: 'first' }),
  )
  expect(await call('learn.resume', { task, answers: [['gone']] })).toEqual({ task, answers: [], exercise: first })
})

it.each(['Guest', ' ｇｕｅｓｔ', '訪客', 'Gu\u200best', 'o’neil'])(
  'refuses a second learner called %s',
  async (name) => {
    const { call } = await testApp()
    await call('learners.add', { name: "O'Neil" })
    await expect(call('learners.add', { name })).rejects.toMatchObject({ code: 'name-taken' })
    await expect(call('learners.rename', { id: 0, name })).rejects.toMatchObject({ code: 'name-taken' })
  },
)

it('searches for a drill once, however often it is answered, and again for another box', async () => {
  const { call } = await testApp()
  const { task, exercise } = await call('learn.drill', { clause: 'feed.leave' })
  const deal = vi.spyOn(DRILLS['feed.leave'], 'deal')
  await call('learn.answer', { task, answers: [exercise.solution], attempt: 'first' })
  await call('learn.resume', { task, answers: [] })
  expect(deal).not.toHaveBeenCalled()
  await call('store.change', { cards: DOUBLED.cards })
  await call('learn.resume', { task, answers: [] })
  expect(deal).toHaveBeenCalled()
})
