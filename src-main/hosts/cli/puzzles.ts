import type { Command } from 'commander'
import type { Theme } from '@shared/record/review'
import { PUZZLE_THEMES, type Puzzle } from '@shared/settings/puzzles'
import { en, say, zh, type Language, type Text } from '@shared/text/text'
import { decisionWords } from '@shared/words/analysis'
import { choiceWords } from '@shared/words/review'
import { THEME_WORDS } from '@shared/words/review-ideas'
import { answerNamed, readPuzzle } from '../../analysis/puzzles/position'
import { nameChoice, nameQuestion } from '../../analysis/search/choices'
import { Pool } from '../../analysis/workers/pool'
import { minePuzzles } from '../../analysis/workers/puzzles'
import { seatToAct } from '../../engine'
import { makeGameText } from '../../formats/game-text'
import { storeOf } from './input'
import { addSeedOption, addThreadsOption, type SearchFlags } from './search-options'
import type { Terminal } from './terminal'
import { oneOf, wholeNumber } from './usage'

const USUAL_COUNT = 10
const MAX_COUNT = 10_000

interface Flags extends Omit<SearchFlags, 'samples'> {
  count: number
  theme?: Theme
  json?: boolean
}

function report({ text, solutions, theme, difficulty }: Puzzle, number: number, language: Language): (Text | string)[] {
  const { record, view } = readPuzzle(text)
  const about = { seat: seatToAct(view), ...nameQuestion(view) }
  const answers = solutions.flatMap((choice) => answerNamed(view, choice) ?? [])
  const words = answers.map((answer) => choiceWords(about, nameChoice(view, answer), record.players))
  const [task, idea] = [decisionWords(about, record.players), THEME_WORDS[theme]]
  return [
    say(en`Puzzle ${number}, difficulty ${difficulty}: ${task}`, zh`第 ${number} 題，難度 ${difficulty}：${task}`),
    '',
    makeGameText(record, language).text,
    say(en`Theme: ${idea}. Solutions:`, zh`主題：${idea}。解答：`),
    ...words.map((choice) => say(en`  ${choice}`, zh`  ${choice}`)),
    '',
  ]
}

export function addPuzzles(program: Command, terminal: Terminal): void {
  const command = program
    .command('puzzles')
    .description(terminal.say('find puzzles in games between bots', '從電腦的對局裡找出題目'))
    .option(
      '--count <n>',
      terminal.say(`how many puzzles (default: ${USUAL_COUNT})`, `題數（預設為 ${USUAL_COUNT}）`),
      wholeNumber('--count', 1, MAX_COUNT),
      USUAL_COUNT,
    )
    .option(
      '--theme <id>',
      terminal.say('only this theme, such as fed-a-tiger', '只找這個主題，例如 fed-a-tiger'),
      oneOf('--theme', PUZZLE_THEMES),
    )
  addThreadsOption(addSeedOption(command, terminal), terminal)
    .option('--json', terminal.say('print JSON, one puzzle a line', '輸出 JSON，一題一行'))
    .action(async ({ json, threads, ...order }: Flags) => {
      const { cards, options } = (await storeOf(command)) ?? {}
      let number = 0
      for await (const puzzle of minePuzzles({ ...order, cards, options }, { pool: new Pool(threads) })) {
        const { text, solutions, theme } = puzzle
        const lines = json ? [JSON.stringify({ text, solutions, theme })] : report(puzzle, ++number, terminal.language)
        for (const line of lines) await terminal.print(line)
      }
    })
}
