import type { Command } from 'commander'
import type { Player } from '@shared/game/seats'
import type { Analysis } from '@shared/record/analysis'
import { Problem } from '@shared/text/problem'
import { en, listOf, roundWords, say, zh, type Text } from '@shared/text/text'
import { chanceWithMargin, decisionWords, likelyWords, optionReason, UNKNOWN_HAND_WORDS } from '@shared/words/analysis'
import { cardWords } from '@shared/words/names'
import { choiceWords, percent, pointsWords } from '@shared/words/review'
import { ANALYSIS_BUDGET, analyseRecord } from '../../analysis/review/analyse'
import { walkLine } from '../../replay/timeline'
import { cardSetOf, decodingOf, inFile, readGameInput, warnOf } from './input'
import { addSampleOptions, type SearchFlags } from './search-options'
import type { Terminal } from './terminal'

const LIKELIEST = 5
const PARTIAL_SCORES = new Problem(
  'scores-unknown',
  say('the scores leave out the rounds that are not recorded', '分數沒有算進沒記錄的回合'),
)

function report(analysis: Analysis, players: readonly Player[]): Text[] {
  const [round, decision] = [roundWords(analysis.round), decisionWords(analysis, players)]
  const options = analysis.options.map((option, at) => {
    const [choice, why] = [choiceWords(analysis, option, players), optionReason(analysis, option, players)]
    const [place, chance, points] = [String(at + 1).padStart(3), chanceWithMargin(option), pointsWords(option.points)]
    return say(
      en`${place}. ${choice}: ${chance}, ${points}. ${why}`,
      zh`${place}. ${choice}：${chance}，${points}。${why}`,
    )
  })
  const likely = analysis.likely.map((place) => {
    const cards = place.cards
      .slice(0, LIKELIEST)
      .map(({ card, chance }) =>
        say(en`${cardWords(card)} ${percent(chance)}`, zh`${cardWords(card)} ${percent(chance)}`),
      )
    const [where, list] = [likelyWords(place, players), listOf(cards, 'or')]
    return say(en`${where} is most likely ${list}`, zh`${where}最可能是${list}`)
  })
  return [
    say(
      en`${round}: ${decision}. Chance of winning, and points this round:`,
      zh`${round}：${decision}。勝率和這回合的得分：`,
    ),
    ...(analysis.handKnown ? [] : [UNKNOWN_HAND_WORDS]),
    ...options,
    ...likely,
  ]
}

const printed = ({ seat, options }: Analysis) => ({
  seat,
  options: options.map(({ choice, chance, chanceError, points }) => ({ choice, chance, error: chanceError, points })),
})

export function addAnalyse(program: Command, terminal: Terminal): void {
  const command = program
    .command('analyse')
    .description(terminal.say('rate the next decision of a position or game', '分析局面或牌局的下一個決定'))
    .argument(
      '<file>',
      terminal.say('game text or a replay file; - is standard input', '文字牌譜或牌局檔；- 代表標準輸入'),
    )
    .option('--open', terminal.say('also use the cards that the seat cannot see', '連這位玩家看不到的牌也用上'))
  addSampleOptions(command, terminal, ANALYSIS_BUDGET.samples)
    .option('--json', terminal.say('print JSON', '輸出 JSON'))
    .action(async (file: string, { seed, samples, open, json }: SearchFlags & { open?: boolean; json?: boolean }) => {
      const { record, warnings } = await readGameInput(file, await cardSetOf(command), decodingOf(command), true)
      warnOf(file, walkLine(record).scoresKnown ? warnings : [...warnings, PARTIAL_SCORES.toJSON()], terminal)
      let analysis: Analysis
      try {
        analysis = analyseRecord(record, { seed, samples }, open)
      } catch (error) {
        throw error instanceof Problem ? inFile(file, error) : error
      }
      for (const line of json ? [JSON.stringify(printed(analysis))] : report(analysis, record.players))
        await terminal.print(line)
    })
}
