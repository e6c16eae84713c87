import type { Command } from 'commander'
import type { CardSet } from '@shared/game/card-set'
import { asProblem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { playerWords } from '@shared/game/seats'
import { en, listOf, plural, say, zh, type Text } from '@shared/text/text'
import { outcomeOf, walkLine } from '../../replay/timeline'
import type { Decoding } from '../../storage/decode'
import { readGame, type ReadGame } from '../../storage/read-game'
import { cardSetOf, decodingOf, inFile, readInput, warnOf } from './input'
import type { Terminal } from './terminal'

function summary(record: GameRecord): Text {
  const { rounds, finished, points, winners } = outcomeOf(walkLine(record))
  const names = record.players.map(playerWords)
  const scores = listOf(names.map((name, seat) => say(en`${name} ${points[seat]}`, zh`${name} ${points[seat]} 分`)))
  const won = listOf(winners.map((seat) => names[seat]))
  const ending = finished ? say('finished', '已結束') : say('unfinished', '尚未結束')
  const result = winners.length > 0 ? say(en`won by ${won}`, zh`${won}獲勝`) : ending
  return say(en`${plural(rounds, 'round')}, ${result}: ${scores}`, zh`${rounds} 回合，${result}：${scores}`)
}

function report({ record, warnings }: ReadGame, terminal: Terminal): object {
  return {
    ok: true,
    // JSON is the same in every language, so an unnamed seat goes by its colour in English.
    players: record.players.map((player) => playerWords(player).en),
    ...outcomeOf(walkLine(record)),
    warnings: warnings.map(({ text }) => terminal.words(text)),
  }
}

async function checkFile(
  file: string,
  json: boolean,
  terminal: Terminal,
  decoding: Decoding,
  cards?: CardSet,
): Promise<void> {
  let bytes: Buffer | undefined
  try {
    bytes = await readInput(file)
    const game = readGame(bytes, cards, decoding)
    if (json) return await terminal.print(JSON.stringify({ file, ...report(game, terminal) }))
    await terminal.print(say(en`${file}: ${summary(game.record)}`, zh`${file}：${summary(game.record)}`))
    warnOf(file, game.warnings, terminal)
  } catch (error) {
    const problem = asProblem(error)
    // A failure to read names its path already.
    if (!json) return terminal.fail(bytes ? inFile(file, problem) : problem)
    terminal.markFailed()
    await terminal.print(JSON.stringify({ file, ok: false, error: terminal.words(problem.text) }))
  }
}

export function addCheck(program: Command, terminal: Terminal): void {
  program
    .command('check')
    .description(terminal.say('check games and print their scores', '檢查牌局並列出分數'))
    .argument(
      '<files...>',
      terminal.say('replay files or game text; - is standard input', '牌局檔或文字牌譜；- 代表標準輸入'),
    )
    .option('--json', terminal.say('print one line of JSON a file', '每個檔案輸出一行 JSON'))
    .action(async (files: string[], { json = false }: { json?: boolean }, command: Command) => {
      const cards = await cardSetOf(command)
      for (const file of files) await checkFile(file, json, terminal, decodingOf(command), cards)
    })
}
