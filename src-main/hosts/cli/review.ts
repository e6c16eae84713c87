import type { Command } from 'commander'
import { FAULTS, isGraded, type Review } from '@shared/record/review'
import { costliest, turningPoints } from '@shared/record/review-summary'
import {
  faultWords,
  GRADE_WORDS,
  limitsOf,
  lossWithMargin,
  percent,
  seatWords,
  turningWords,
} from '@shared/words/review'
import { hangingWords, sureWords } from '@shared/words/review-hands'
import { questionWords } from '@shared/words/review-ideas'
import { playerWords, type Player } from '@shared/game/seats'
import { en, roundWords, say, sentences, verbatim, zh, type Text } from '@shared/text/text'
import { Pool } from '../../analysis/workers/pool'
import { REVIEW_BUDGET, reviewGame } from '../../analysis/workers/review'
import { cardSetOf, decodingOf, readGameInput, warnOf } from './input'
import { addSearchOptions, withProgressBar, type SearchFlags } from './search-options'
import type { Terminal } from './terminal'

const BLANK = verbatim('')
const QUESTIONS = say(
  'These answers would change the review most. Open the game in the app to give them.',
  '這幾題最會影響評分，可以在程式裡開啟這場牌局來回答。',
)

const indented = (words: Text): Text => say(en`  ${words}`, zh`  ${words}`)

function seatLines({ decisions, seats }: Review, seat: number, players: readonly Player[]): Text[] {
  const own = decisions.filter((decision) => decision.seat === seat)
  const counts = (['best', 'fine', ...FAULTS] as const).map((grade) => {
    const count = own.filter((decision) => decision.grade === grade && !decision.hand?.hangs).length
    return say(`${grade} ${count}`, zh`${GRADE_WORDS[grade]} ${count}`)
  })
  const [who, figures] = [playerWords(players[seat]), seatWords(seats[seat])]
  return [
    say(en`${who}: ${figures}`, zh`${who}：${figures}`),
    ...(own.some(({ grade }) => isGraded(grade))
      ? [say(`  ${counts.map(({ en }) => en).join(', ')}`, `  ${counts.map((count) => count['zh-TW']).join('、')}`)]
      : []),
    ...costliest(decisions, seat).map((decision) => {
      const [round, why] = [roundWords(decision.round), sentences(faultWords(decision, players), sureWords(decision))]
      // Over guessed hands, the margin of sampling is the least of the doubt.
      const cost = decision.hand ? `≈ ${percent(decision.loss)}` : lossWithMargin(decision)
      return say(
        en`  ${round}, ${decision.grade} (${cost}). ${why}`,
        zh`  ${round}，${GRADE_WORDS[decision.grade]}（${cost}）。${why}`,
      )
    }),
    ...hangingWords(decisions, seat).map(indented),
  ]
}

function report(review: Review, players: readonly Player[]): Text[] {
  const turning = turningPoints(review.standings).map((point) => turningWords(point, players))
  const asked = (review.questions ?? []).map((question) => indented(questionWords(question, players)))
  const questions = asked.length > 0 ? [QUESTIONS, ...asked] : []
  return [...players.map((_, seat) => seatLines(review, seat, players)), turning, limitsOf(review.decisions), questions]
    .filter((lines) => lines.length > 0)
    .flatMap((lines, i) => (i === 0 ? lines : [BLANK, ...lines]))
}

export function addReview(program: Command, terminal: Terminal): void {
  const command = program
    .command('review')
    .description(terminal.say('grade every decision of a game', '覆盤：替一局的每個決定評分'))
    .argument(
      '<file>',
      terminal.say('a replay file or game text; - is standard input', '牌局檔或文字牌譜；- 代表標準輸入'),
    )
  addSearchOptions(command, terminal, REVIEW_BUDGET.samples)
    .option('--json', terminal.say('print JSON', '輸出 JSON'))
    .action(async (file: string, { seed, samples, threads, json }: SearchFlags & { json?: boolean }) => {
      const { record, warnings } = await readGameInput(file, await cardSetOf(command), decodingOf(command))
      warnOf(file, warnings, terminal)
      const pool = new Pool(threads)
      const review = await withProgressBar((onProgress) => reviewGame(record, { seed, samples }, { pool, onProgress }))
      for (const line of json ? [JSON.stringify(review)] : report(review, record.players)) await terminal.print(line)
    })
}
