import type { Answer, Exercise } from '@shared/api/exercise'
import { isHidden, type Card } from '@shared/game/cards'
import type { Frame } from '@shared/game/frame'
import { playerWords, SIDES, unnamedPlayers } from '@shared/game/seats'
import type { Moment } from '@shared/game/timeline'
import { cardWords } from '@shared/words/names'
import { narrate } from '@shared/words/narration'
import { pathPages, pathQuiz } from '../../src-main/tutor/path'
import { STANDARD } from '../../src-main/tutor/position'
import { judge } from '../../src-main/tutor/quiz'
import { BETWEEN_QUESTIONS_MS, OPENING_MS, readingTime } from '../../src-renderer/stage/pace'

/** Assumed, not measured on people. */
const WORDS_A_MINUTE = 200
const SECONDS_A_TAP = 1.5
const SECONDS_TO_THINK = 3

const PLAYERS = unnamedPlayers(2)

export const shown = (card: Card): string =>
  isHidden(card) ? 'a hidden card' : cardWords(card).en + ('meat' in card && card.meat ? ` (meat ${card.meat})` : '')

function tableText({ plants, seats, leader }: Frame): string {
  const lines = seats.map((seat, at) => {
    const laid = SIDES.flatMap((side) => {
      const place = seat[side]
      return place ? `${side}: ${shown(place.card)}${place.fate === 'waiting' ? '' : ` [${place.fate}]`}` : []
    })
    const hand = seat.hand.length > 0 ? [`hand: ${seat.hand.map(shown).join(', ')}`] : []
    const who = `${playerWords(PLAYERS[at]).en}${at === leader ? ' (leader)' : ''}, ${seat.points} points`
    return `    ${[who, ...laid, ...hand].join('; ')}`
  })
  return ['', `    Plants: ${plants.map(shown).join(', ') || 'none'}`, ...lines, ''].join('\n')
}

/** All that a learner sees who answers rightly, in English, and the time that it takes at normal speed. */
export function walkPath(): { transcript: string; pace: string } {
  const lines = ['# Learn in ten minutes']
  const total = { words: 0, taps: 0, questions: 0, steps: 0, seconds: 0 }

  function read(words: string): number {
    lines.push(`\n**${words}**`)
    total.words += words.split(' ').length
    return (60 * words.split(' ').length) / WORDS_A_MINUTE
  }
  function watch(moments: readonly Moment[]): number {
    // The rulebook's line under each sentence is left out: a phone hides it, and there is no time to read it.
    lines.push('', ...moments.map(({ step }) => `- ${narrate(step, PLAYERS).en}`))
    total.steps += moments.length
    return moments.reduce((sum, moment) => sum + readingTime(moment), 0) / 1000
  }
  function tap(times: number): number {
    total.taps += times
    return times * SECONDS_A_TAP
  }
  function answer({ frame, rule, prompt, input, solution, solutionText }: Exercise): number {
    lines.push(tableText(frame))
    const reading = (rule ? read(rule.en) : 0) + read(prompt.en)
    lines.push(`\nYou answer: ${solutionText.en}.`)
    const confirms = input.kind === 'pick' && input.several && solution.length > 0
    const thinks = input.kind !== 'play'
    total.questions += Number(thinks)
    return reading + (thinks ? SECONDS_TO_THINK : 0) + tap(Math.max(1, solution.length) + Number(confirms))
  }

  for (const page of pathPages(STANDARD)) {
    let seconds = tap(1)
    if (page.kind === 'anatomy') {
      seconds += read(page.tell.en)
      seconds += read(
        'Strength: Bigger eats sooner. Food: What it likes to eat. Meat: Points for a tiger that eats it!',
      )
    } else if (page.kind !== 'lesson') {
      lines.push(`\n## Round ${page.round?.number}: ${page.round?.title.en}`)
      // The rules are read while the table is dealt.
      seconds += Math.max(read(page.tell.en), OPENING_MS / 1000 + watch(page.scene.moments))
    } else {
      const answers: Answer[] = []
      for (let exercise: Exercise | undefined = page.exercise; exercise;) {
        seconds += answer(exercise)
        answers.push(exercise.solution)
        const { moments, next } = judge(pathQuiz(page.id, STANDARD), answers)
        // The last step before a question stays for a fixed pause, in place of its own time.
        const last = moments.at(-1)
        seconds += watch(moments) + (next ? (BETWEEN_QUESTIONS_MS - (last ? readingTime(last) : 0)) / 1000 : 0)
        exercise = next
      }
      seconds += read(page.praise?.en ?? '')
    }
    total.seconds += seconds
  }
  const { words, taps, questions, steps, seconds } = total
  const pace = `${(seconds / 60).toFixed(1)} minutes: ${words} words, ${steps} steps, ${questions} questions, ${taps} taps`
  return { transcript: `${lines.join('\n')}\n`, pace }
}
