import isEqual from 'fast-deep-equal'
import { PATH, type ChapterSummary, type Page } from '@shared/api/learn'
import { DEFAULT_OPTIONS } from '@shared/game/options'
import type { Learner } from '@shared/settings/learner'
import { Problem } from '@shared/text/problem'
import { say, sentences } from '@shared/text/text'
import { lessonKey } from '../course'
import { fitToBox } from '../fit-to-box'
import { position, type House } from '../position'
import { firstExercise, type Quiz } from '../quiz'
import { sceneOf } from '../scene'
import { preparedGame, type Leg } from './game'
import { pathRounds } from './rounds'

// The newcomer's path: one whole game, in which each round brings in something new.

const ROUNDS = pathRounds(DEFAULT_OPTIONS)

let latest: { house: House; legs: Leg[] } | undefined

function legsFor(house: House): Leg[] {
  if (!latest || !isEqual(house, latest.house)) latest = { house, legs: preparedGame(house) }
  return latest.legs
}

export function pathQuiz(id: string, house: House): Quiz {
  const leg = legsFor(house).find(({ round }) => round.id === id)
  if (!leg) throw new Problem('no-lesson', say(`This game has no round "${id}".`, `這場遊戲沒有「${id}」這一回合。`))
  return leg.quiz
}

function welcome(house: House): Page {
  const scene = sceneOf({ position: fitToBox(position('', ['buffalo 5', '']), house.cards), house })
  return {
    kind: 'anatomy',
    id: 'welcome',
    tell: say(
      'Learn by playing one game, as Red. The food that your animals get is your score.',
      '你是紅方，邊玩一場邊學。你的動物吃到的食物，就是你的分數。',
    ),
    scene,
  }
}

/** A welcome, and then two pages for each round: its deal with the new rules, and its play. */
export function pathPages(house: House): Page[] {
  const legs = legsFor(house)
  return [
    welcome(legs[0].quiz.house),
    ...legs.flatMap(({ round: { id, title, picture, tips, moral }, quiz }, index): Page[] => {
      const round = { number: index + 1, title, picture, tips }
      return [
        { kind: 'demonstration', id: `${id}-deal`, tell: sentences(...tips), scene: sceneOf(quiz), round },
        { kind: 'lesson', id, exercise: firstExercise(quiz), praise: moral, round },
      ]
    }),
  ]
}

export const pathSummary = ({ lessons }: Learner): ChapterSummary => ({
  id: PATH,
  title: say('Learn in ten minutes', '十分鐘學會'),
  picture: 'cub',
  quickStart: true,
  lessons: ROUNDS.length,
  finished: ROUNDS.map(({ id }) => id).filter((id) => lessons.includes(lessonKey(PATH, id))),
})

/** The coach of practice games no longer pauses at what a finished round has shown. */
export function withRound(learner: Learner, id: string): Learner {
  const key = lessonKey(PATH, id)
  if (learner.lessons.includes(key)) return learner
  const shown = ROUNDS.find((round) => round.id === id)?.shows ?? []
  return { ...learner, lessons: [...learner.lessons, key], coached: [...new Set([...learner.coached, ...shown])] }
}
