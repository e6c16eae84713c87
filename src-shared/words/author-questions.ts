import { playerWords, type Player } from '../game/seats'
import type { Question } from '../game/question'
import { en, say, verbatim, zh, type Text } from '../text/text'

// What an exercise says where its author wrote nothing. The app and the web page say the same.

export const EXERCISE_WORDS = {
  right: say('Right!', '答對了！'),
  wrong: say('Not that one. Try again.', '不是這個，再試一次。'),
  hint: say('Hint', '提示'),
  show: say('Show the answer', '看答案'),
  answer: say('The answer', '答案'),
  again: say('Start again', '重新作答'),
  spent: say('Cards played in earlier rounds', '之前回合出過的牌'),
  whatIf: say('This is from a what-if branch, not the real game.', '這題出自假設的分支，不是實際的牌局。'),
  unknownHand: say(
    'The hand is not known, so any card not yet played may be picked.',
    '不知道手牌，所以還沒出過的牌都可以選。',
  ),
}

export function promptWords(prompt: string | undefined, question: Question, players: readonly Player[]): Text {
  if (prompt) return verbatim(prompt)
  const who = playerWords(players[question.seat])
  return question.kind === 'play'
    ? say(en`You are ${who}. What would you play?`, zh`你是${who}，你會怎麼出？`)
    : question.prompt
}

export const questionNumber = (number: number, count: number): Text =>
  say(`Question ${number} of ${count}`, `第 ${number} 題，共 ${count} 題`)
