import { join } from 'node:path'
import type { Command } from 'commander'
import { BOT_NAMES, type BotName } from '@shared/game/bots'
import type { GameRecord } from '@shared/record/record'
import { COLOUR_WORDS, COLOURS, MAX_PLAYERS, MIN_PLAYERS } from '@shared/game/seats'
import { en, plural, say, zh, type Text } from '@shared/text/text'
import { Pool } from '../../analysis/workers/pool'
import { MATCH_SAMPLES, simulate, type Simulation } from '../../analysis/workers/simulate'
import { makeFolder, writeAtomically } from '../../storage/disk'
import { makeReplayFile, REPLAY_EXTENSION } from '../../formats/replay-file'
import { storeOf } from './input'
import { addRuleOptions, ruleOptionsOf } from './rule-options'
import { addSearchOptions, withProgressBar, type SearchFlags } from './search-options'
import type { Terminal } from './terminal'
import { badUsage, oneOf, wholeNumber } from './usage'

interface Flags extends SearchFlags {
  players?: number
  games: number
  bots: BotName[]
  out?: string
  json?: boolean
}

const USUAL_PLAYERS = 4
const USUAL_GAMES = 100

const parseBots = (typed: string): BotName[] =>
  typed.split(/[,，]/).map((name) => oneOf('--bots', BOT_NAMES)(name.trim()))

function seatBots({ players, bots }: Flags): BotName[] {
  if (bots.length === 1) return Array.from({ length: players ?? USUAL_PLAYERS }, () => bots[0])
  const seats = players ?? Math.min(bots.length, MAX_PLAYERS)
  if (bots.length === seats) return bots
  throw badUsage(
    say(
      `--bots names ${bots.length} bots for ${seats} players: name one for all, or one for each`,
      `--bots 列了 ${bots.length} 個電腦，但玩家有 ${seats} 位：請全部共用一個，或每位各一個`,
    ),
  )
}

async function gameWriter(folder: string, { seed, games }: Flags) {
  await makeFolder(folder, { withParents: true })
  return (record: GameRecord, game: number): Promise<void> => {
    const number = String(game + 1).padStart(String(games).length, '0')
    return writeAtomically(join(folder, `seed-${seed}-game-${number}${REPLAY_EXTENSION}`), makeReplayFile(record))
  }
}

function summary({ games, meanRounds, seats }: Simulation): Text[] {
  const rounds = meanRounds.toFixed(2)
  return [
    say(`${plural(games, 'game')}, ${rounds} rounds on average`, `${games} 局，平均 ${rounds} 回合`),
    ...seats.map(({ bot, winShare, meanPoints }, seat) => {
      const who = COLOUR_WORDS[COLOURS[seat]]
      const [wins, points] = [(100 * winShare).toFixed(1), meanPoints.toFixed(1)]
      return say(
        en`${who} (${bot}): wins ${wins}%, ${points} points on average`,
        zh`${who}（${bot}）：勝率 ${wins}%，平均 ${points} 分`,
      )
    }),
  ]
}

async function run(flags: Flags, command: Command, terminal: Terminal): Promise<void> {
  const store = await storeOf(command)
  const [cards, options] = [store?.cards, ruleOptionsOf(command, store)]
  const match = { bots: seatBots(flags), seed: flags.seed, samples: flags.samples, cards, options }
  const onGame = flags.out === undefined ? undefined : await gameWriter(flags.out, flags)
  const pool = new Pool(flags.threads)
  const result = await withProgressBar((onProgress) => simulate(match, flags.games, { pool, onProgress, onGame }))
  for (const line of flags.json ? [JSON.stringify(result)] : summary(result)) await terminal.print(line)
}

export function addSimulate(program: Command, terminal: Terminal): void {
  const bots = BOT_NAMES.join(', ')
  const command = program
    .command('simulate')
    .description(terminal.say('let bots play many games', '讓電腦對戰多局'))
    .option(
      '--players <n>',
      terminal.say(
        `2 to 5 (default: one for each bot, or ${USUAL_PLAYERS})`,
        `2 到 5（預設為電腦的個數，或 ${USUAL_PLAYERS}）`,
      ),
      wholeNumber('--players', MIN_PLAYERS, MAX_PLAYERS),
    )
    .option(
      '--games <n>',
      terminal.say(`how many games (default: ${USUAL_GAMES})`, `局數（預設為 ${USUAL_GAMES}）`),
      wholeNumber('--games', 1),
      USUAL_GAMES,
    )
    .option(
      '--bots <a,b,…>',
      terminal.say(
        `one for all seats or one for each: ${bots} (default: random)`,
        `全部共用一個，或每位各一個：${bots}（預設為 random）`,
      ),
      parseBots,
      ['random'],
    )
  addSearchOptions(addRuleOptions(command, terminal), terminal, MATCH_SAMPLES)
    .option('--out <dir>', terminal.say('save each game in this folder', '把每一局存到這個資料夾'))
    .option('--json', terminal.say('print JSON', '輸出 JSON'))
    .action(async (flags: Flags) => run(flags, command, terminal))
}
