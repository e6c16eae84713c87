import type { Command } from 'commander'
import { playerWords, type Player } from '@shared/game/seats'
import type { Habit, Insights } from '@shared/record/habits'
import type { GameRecord } from '@shared/record/record'
import { toldApart } from '@shared/record/twin-names'
import { asProblem, Problem } from '@shared/text/problem'
import { en, listOf, plural, roundWords, say, sentences, verbatim, zh, type Text } from '@shared/text/text'
import { excerpt, readDate } from '@shared/text/typing'
import * as words from '@shared/words/habits'
import { choiceWords, percent, playedWords } from '@shared/words/review'
import { HABITS_BUDGET, insightsOf, keptGrades, seatGame, type SeatGame } from '../../analysis/habits/insights'
import { lineDigest } from '../../analysis/review/kept-review'
import { Pool } from '../../analysis/workers/pool'
import { reviewSeat } from '../../analysis/workers/review'
import { colourNamed } from '../../formats/game-text/players'
import { playerKeys } from '../../storage/index/search'
import { cardSetOf, decodingOf, readGameInput, warnOf } from './input'
import { addSearchOptions, withProgressBar, type SearchFlags } from './search-options'
import type { Terminal } from './terminal'

const MOST_NAMES = 12

interface Source {
  file: string
  record: GameRecord
}

/** As the library matches a name. A seat with no name answers to its colour in either language. */
function seatNamed(players: readonly Player[], name: string): number {
  const colour = colourNamed(name)
  const seat = playerKeys(players).indexOf(playerKeys([{ colour: 'red', name }])[0])
  return seat < 0 && colour ? players.findIndex((player) => colourNamed(playerWords(player).en) === colour) : seat
}

function unknownPlayer(name: string, sources: readonly Source[]): Problem {
  const seated = sources.flatMap(({ record }) => toldApart(record.players).map(playerWords))
  const names = [...new Map(seated.map((text) => [text.en, text])).values()]
  const known = listOf([...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? [say('others', '其他人')] : [])])
  return new Problem(
    'no-player',
    say(
      en`nobody called "${excerpt(name)}" plays in these games. The players are ${known}`,
      zh`這些牌局裡沒有叫「${excerpt(name)}」的玩家。玩家有${known}`,
    ),
  )
}

/** A file that cannot be read is reported, and the rest go on. */
async function readSources(files: readonly string[], command: Command, terminal: Terminal): Promise<Source[]> {
  const cards = await cardSetOf(command)
  const sources: Source[] = []
  for (const file of files) {
    try {
      const { record, warnings } = await readGameInput(file, cards, decodingOf(command))
      warnOf(file, warnings, terminal)
      sources.push({ file, record })
    } catch (error) {
      terminal.fail(asProblem(error))
    }
  }
  return sources
}

/** The player's games, each once, since a copy would count as more evidence. In order of date, if all have one. */
function gamesOf(sources: readonly Source[], name: string, terminal: Terminal): (Source & { seat: number })[] {
  const seated = sources.map((source) => ({ ...source, seat: seatNamed(source.record.players, name) }))
  if (seated.every(({ seat }) => seat < 0)) throw unknownPlayer(name, sources)
  const firstFiles = new Map<string, string>()
  const games = seated.filter(({ file, record, seat }) => {
    const key = `${lineDigest(record)} ${seat}`
    const first = firstFiles.get(key)
    const reason =
      seat < 0
        ? say(en`"${excerpt(name)}" does not play in it`, zh`「${excerpt(name)}」沒有參加這一局`)
        : first !== undefined &&
          say(en`it is the same game as ${verbatim(first)}`, zh`它和 ${verbatim(first)} 是同一局`)
    if (reason)
      warnOf(file, [{ code: 'left-out', text: say(en`left out: ${reason}`, zh`已略過：${reason}`) }], terminal)
    else firstFiles.set(key, file)
    return !reason
  })
  const dayOf = ({ record }: Source) => readDate(record.date ?? '')
  const areDated = games.every((game) => /^\d{4}-\d\d-\d\d$/.test(dayOf(game)))
  return areDated ? games.sort((a, b) => dayOf(a).localeCompare(dayOf(b))) : games
}

function habitLines(habit: Habit, place: number, games: number): Text[] {
  const examples = habit.examples.map(({ game, players, decision }) => {
    const [where, round, played] = [verbatim(game), roundWords(decision.round), playedWords(decision, players)]
    const better = choiceWords(decision, decision.options[0], players)
    const label = decision.hand ? say('Likely better', '推測較好') : say('Better', '更好的選擇')
    const loss = percent(decision.loss)
    return say(
      en`   ${where}, ${round}: ${played} (−${loss}). ${label}: ${better}.`,
      zh`   ${where}，${round}：${played}（−${loss}）。${label}：${better}。`,
    )
  })
  const name = words.habitWords(habit, games)
  const more = sentences(words.habitCostWords(habit), words.HABIT_WORDS[habit.id].advice)
  return [
    verbatim(''),
    say(en`${place}. ${name}`, zh`${place}. ${name}`),
    say(en`   ${more}`, zh`   ${more}`),
    ...examples,
  ]
}

function report(insights: Insights, who: Text): Text[] {
  const { games, accuracy, habits } = insights
  const skill = accuracy === null ? say('not graded', '未評分') : percent(accuracy)
  return [
    say(en`${who}: ${plural(games, 'game')}, accuracy ${skill}`, zh`${who}：${games} 場，準確度 ${skill}`),
    words.trendWords(insights) ?? [],
    words.winsWords(insights) ?? [],
    accuracy === null ? [] : words.luckWords(insights),
    habits.length > 0 ? habits.flatMap((habit, i) => habitLines(habit, i + 1, games)) : words.noHabitWords(insights),
  ].flat()
}

const jsonOf = ({ habits, ...insights }: Insights, terminal: Terminal): object => ({
  ...insights,
  habits: habits.map(({ examples, ...habit }) => ({
    ...habit,
    text: terminal.words(words.habitWords({ ...habit, examples }, insights.games)),
    advice: terminal.words(words.HABIT_WORDS[habit.id].advice),
    examples: examples.map(({ game, decision: { round, seat, kind, played, best, loss } }) => ({
      ...{ game, round, seat, kind, played, best, loss },
    })),
  })),
})

export function addInsights(program: Command, terminal: Terminal): void {
  const command = program
    .command('insights')
    .description(terminal.say('find a player’s costliest habits over many games', '從多場牌局找出一位玩家最吃虧的習慣'))
    .argument(
      '<files...>',
      terminal.say('replay files or game text; - is standard input', '牌局檔或文字牌譜；- 代表標準輸入'),
    )
    .requiredOption(
      '--player <name>',
      terminal.say('a name, or the colour of a seat with none', '玩家的名字；沒有名字就用顏色'),
    )
  addSearchOptions(command, terminal, HABITS_BUDGET.samples)
    .option('--json', terminal.say('print JSON', '輸出 JSON'))
    .action(async (files: string[], flags: SearchFlags & { player: string; json?: boolean }) => {
      const { seed, samples, threads, player, json } = flags
      const sources = await readSources(files, command, terminal)
      if (sources.length === 0) return
      // An empty name would stand for the first colour.
      if (player.trim() === '') throw unknownPlayer(player, sources)
      const games = gamesOf(sources, player.trim(), terminal)
      const pool = new Pool(threads)
      const reviewed: SeatGame[] = []
      await withProgressBar(async (onProgress) => {
        for (const { file, record, seat } of games) {
          const grades = keptGrades(record, seat) ?? (await reviewSeat(record, seat, { seed, samples }, { pool }))
          onProgress(reviewed.push(seatGame(file, record, seat, grades)), games.length)
        }
      })
      const insights = insightsOf(reviewed)
      const who = playerWords(toldApart(games[0].record.players)[games[0].seat])
      for (const line of json ? [JSON.stringify(jsonOf(insights, terminal))] : report(insights, who))
        await terminal.print(line)
    })
}
