import type { Resumed } from '@shared/api/learn'
import { isStandIns } from '@shared/game/card-set'
import type { Answer, Exercise, Verdict } from '@shared/api/exercise'
import type { Frame } from '@shared/game/frame'
import { Problem } from '@shared/text/problem'
import { unnamedPlayers } from '@shared/game/seats'
import { say, type Text } from '@shared/text/text'
import type { Moment } from '@shared/game/timeline'
import { riddleOf, settingOf, type Question } from './questions'
import { canGive, solutionWords } from './questions/answers'
import type { Played, Riddle, Setting } from './questions/riddle'
import type { Run } from './run'
import type { Fitted } from './scene'

/** A question in words of its own, perhaps with a rule to read first. */
export type Asked = Question & { prompt?: Text; rule?: Text }

/** A table at which a learner answers one question, or several in a row. */
export interface Quiz extends Fitted {
  /** Asked anew after each answer, since a choice can change the rest of the round. */
  questions(run: Run): Asked[]
  prompt?: Text
  hint?: Text
  showsForage?: boolean
  /** After the last right answer, the table plays on to the end of the position. */
  playsOn?: boolean
}

const withoutForager = ({ forager, ...frame }: Frame): Frame => frame

/** Leaves out the steps that would only distract from a lesson. */
export function trimmed(moments: readonly Moment[], showsForage = false): Moment[] {
  const isIdle = ({ step }: Moment) =>
    (step.kind === 'forage' && !showsForage) || (step.kind === 'queue' && step.targets.length < 2)
  return moments
    .filter((moment) => !isIdle(moment))
    .map((moment) => (showsForage ? moment : { ...moment, frame: withoutForager(moment.frame) }))
}

const stale = (): Problem =>
  new Problem(
    'not-an-answer',
    say('That answer does not fit this question. Open the question again.', '這個答案和題目對不上，請重新開啟這一題。'),
  )

interface Posed {
  question: Asked
  riddle: Riddle
  setting: Setting
}

function riddleAt(quiz: Quiz, run: Run | undefined, index: number): Posed | undefined {
  const setting = settingOf(run?.position ?? quiz.position, quiz.house, run)
  const question = quiz.questions(setting.run).at(index)
  const riddle = question && riddleOf(question, setting)
  return riddle && { question, riddle, setting }
}

function exerciseFrom(quiz: Quiz, { question, riddle, setting }: Posed): Exercise {
  const { frame, about = [], hideQueue = false, input, solution } = riddle
  const shown = quiz.showsForage ? frame : withoutForager(frame)
  return {
    players: unnamedPlayers(frame.seats.length),
    frame: hideQueue ? { ...shown, queue: [], feeding: undefined } : shown,
    about,
    rule: question.rule,
    prompt: question.prompt ?? quiz.prompt ?? riddle.prompt,
    input,
    hint: quiz.hint ?? riddle.hint,
    solution,
    solutionText: solutionWords(riddle, setting.cast),
    options: quiz.house.options,
    standIns: isStandIns(quiz.house.cards),
    notice: quiz.notice,
  }
}

export function firstExercise(quiz: Quiz): Exercise {
  const first = riddleAt(quiz, undefined, 0)
  if (!first) throw new Error('the first question does not come up in its position')
  return exerciseFrom(quiz, first)
}

/** Judges the last of these answers. Those before it are the right answers given so far. */
export function judge(quiz: Quiz, answers: readonly Answer[]): Verdict {
  const shown = ({ run, from, to }: Played) => trimmed(run.moments.slice(from, to), quiz.showsForage)
  let right: Played | undefined
  for (const [index, answer] of answers.entries()) {
    const riddle = riddleAt(quiz, right?.run, index)?.riddle
    if (!riddle || !canGive(riddle.input, answer)) throw stale()
    const { mistake, played } = riddle.judge(answer)
    if (mistake && index < answers.length - 1) throw stale()
    if (mistake) return { mistake, moments: played ? shown(played) : [] }
    right = played
  }
  if (!right) throw stale()

  const next = riddleAt(quiz, right.run, answers.length)
  if (next) return { moments: shown({ ...right, to: next.riddle.from }), next: exerciseFrom(quiz, next) }
  return { moments: shown(quiz.playsOn ? { ...right, to: right.run.moments.length } : right) }
}

/** Where these answers lead, or the start of the table if they are not all right. */
export function resume(quiz: Quiz, answers: Answer[]): Omit<Resumed, 'task'> {
  const start = { exercise: firstExercise(quiz), answers: [] }
  let exercise = start.exercise
  for (const [index, answer] of answers.entries()) {
    const given = answers.slice(0, index + 1)
    const verdict = canGive(exercise.input, answer) ? judge(quiz, given) : undefined
    if (!verdict || verdict.mistake) return start
    if (!verdict.next) return { exercise, answers: given, verdict }
    exercise = verdict.next
  }
  return { exercise, answers }
}
