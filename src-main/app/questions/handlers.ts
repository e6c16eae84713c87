import { isSolved, type questionRoutes } from '@shared/api/questions'
import { answerFor, sameMove } from '@shared/game/question'
import { knownOptions } from '@shared/game/options'
import type { Viewer } from '@shared/game/seats'
import { seatAsked, withQuestion } from '@shared/record/author-questions'
import { gameTitle, type GameRecord } from '@shared/record/record'
import { lineThrough } from '@shared/record/tree'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { movesOf, viewToAnalyse } from '../../analysis/review/analyse'
import { sharedPool } from '../../analysis/workers/pool'
import { askedAlong, askedNear, type AskedPoint } from '../../replay/asked'
import { keptQuestions, posedQuestions } from '../../replay/author-questions'
import { questionOf } from '../../replay/question'
import { isGame } from '../../storage/index/entry'
import { headingOf } from '../games/views'
import type { Handlers, Services } from '../services'
import { resultOf, withAttempt } from './results'

const GOOD_SAMPLES = 1500
const MAX_LESSONS = 60

const gone = (): Problem =>
  new Problem(
    'question-gone',
    say('The game has changed, and that question no longer fits it.', '牌局改過了，這一題已經對不上。'),
  )

const otherSeat = (): Problem =>
  new Problem(
    'hand-secret',
    say(
      'That decision is another seat’s. Choose “All hands” to ask about it.',
      '這是別家的決定，要出題請先選「全部手牌」。',
    ),
  )

const maySee = (viewer: Viewer, seat: number): boolean => viewer === 'all' || viewer === seat

/** The decision of the question on a node, or else the one that is asked after that node. */
function pointOn(record: GameRecord, node: number): AskedPoint {
  const point =
    posedQuestions(record).find((kept) => kept.node === node)?.posed.point ??
    askedAlong(record, lineThrough(record, node)).find(({ after }) => after === node)
  if (!point) throw gone()
  return point
}

export function questionHandlers({ gameStore, index, progress }: Services): Handlers<typeof questionRoutes> {
  return {
    'questions.list': async ({ id, viewer }) =>
      keptQuestions(await gameStore.read(id))
        .map(({ node, authored, posed }) => {
          const { round, prompt } = authored
          return { node, round, prompt, seat: seatAsked(authored), at: posed && posed.point.at - 1 }
        })
        .filter(({ seat }) => maySee(viewer, seat)),

    'questions.form': async ({ id, viewer, at, through, node }) => {
      const record = await gameStore.read(id)
      const point = node === undefined ? askedNear(record, at, through) : pointOn(record, node)
      const question = questionOf(point.state, record.players)
      if (!question) throw gone()
      if (!maySee(viewer, question.seat)) throw otherSeat()
      const kept = keptQuestions(record).find(({ node, posed }) => (posed?.point.after ?? node) === point.after)
      const played = point.played && answerFor(question, point.played)?.move
      return { node: kept?.node ?? point.after, round: point.state.round, question, played, kept: kept?.authored }
    },

    'questions.good': async ({ id, node }, { signal }) => {
      const view = viewToAnalyse(pointOn(await gameStore.read(id), node).state)
      const analysis = await sharedPool.run('analyse', { view, seed: 1, samples: GOOD_SAMPLES }, signal)
      return movesOf(view, analysis).filter((_, at) => !analysis.options[at].isFaulty)
    },

    'questions.set': async ({ id, node, question }) => {
      await gameStore.edit(id, (record) => {
        const changed = withQuestion(record, node, question)
        const isOnANode = record.nodes.some((other) => other.id === node)
        if (question && !(isOnANode && posedQuestions(changed).some((kept) => kept.node === node))) throw gone()
        return changed
      })
      return null
    },

    'questions.lessons': async () => {
      const entries = (await index.current()).filter(isGame).filter(({ hasQuestions }) => hasQuestions)
      const lessons = []
      for (const { id } of entries.slice(0, MAX_LESSONS)) {
        // The library reports a game that has just been damaged or deleted.
        const record = await gameStore.read(id).catch(() => undefined)
        const questions = record ? posedQuestions(record) : []
        const solved = questions.filter((kept) => isSolved(resultOf(progress.current, kept))).length
        if (record && questions.length > 0)
          lessons.push({ id, title: gameTitle(headingOf(id, record)), count: questions.length, solved })
      }
      return lessons
    },

    'questions.lesson': async ({ id }) => {
      const record = await gameStore.read(id)
      const heading = headingOf(id, record)
      const questions = posedQuestions(record).map((kept) => {
        const { point, ...table } = kept.posed
        const { prompt, hint } = kept.authored
        return {
          ...table,
          node: kept.node,
          after: point.after,
          at: point.at - 1,
          prompt,
          hint,
          result: resultOf(progress.current, kept),
        }
      })
      const introduction = record.notes.flatMap(({ scope, text }) => (scope === 'game' && text) || [])
      return {
        title: gameTitle(heading),
        players: heading.players,
        options: knownOptions(record.options),
        introduction,
        questions,
      }
    },

    'questions.answer': async ({ id, node, move, helped }) => {
      const kept = posedQuestions(await gameStore.read(id)).find((other) => other.node === node)
      if (!kept || (move && !answerFor(kept.posed.question, move))) throw gone()
      const { answers, right, wrong } = kept.authored
      const isRight = move !== undefined && answers.some((answer) => sameMove(answer, move))
      const outcome = !move ? 'shown' : !isRight ? 'missed' : helped ? 'helped' : 'right'
      await progress.change((learner) => withAttempt(learner, kept, outcome))
      const result = resultOf(progress.current, kept)
      return outcome === 'missed'
        ? { isRight, words: wrong, answers: [], result }
        : { isRight, words: right, answers, result }
    },
  }
}
