import type { Command } from 'commander'
import { STAND_INS, type CardSet } from '@shared/game/card-set'
import type { Options } from '@shared/game/options'
import { spellingOf } from '@shared/words/card-spelling'
import { narrate } from '@shared/words/narration'
import { asProblem, type Problem } from '@shared/text/problem'
import { playerWords, unnamedPlayers } from '@shared/game/seats'
import { en, listOf, say, zh, type Language, type Text } from '@shared/text/text'
import { unguarded } from '@shared/text/edition'
import { signed } from '@shared/text/numbers'
import { isObject } from '../../formats/json'
import { resolveTable, tableIn, type Resolved } from '../../formats/resolve-table'
import { tableEntries, type Entry } from '../../storage/table-stream'
import { decodingOf, inFile, storeOf, streamInput, warningFor } from './input'
import { addRuleOptions, ruleOptionsOf } from './rule-options'
import type { Terminal } from './terminal'

const FLUSH_AT = 1 << 16

type Outcome = { id: unknown; line: number } & ({ resolved: Resolved } | { problem: Problem })

function outcomeOf(entry: Entry, cards: CardSet, options: Options): Outcome {
  if ('problem' in entry) return { id: null, ...entry }
  const table = tableIn(entry.value)
  const id = (isObject(table) ? table.id : undefined) ?? null
  try {
    return { id, line: entry.line, resolved: resolveTable(table, cards, options) }
  } catch (error) {
    return { id, line: entry.line, problem: asProblem(error).atLine(entry.line) }
  }
}

function asJson(outcome: Outcome, language: Language): string {
  const { id } = outcome
  if ('problem' in outcome) return JSON.stringify({ id, error: unguarded(outcome.problem.text[language]) })
  const { steps, ...result } = outcome.resolved
  const players = unnamedPlayers(result.points.length)
  const told = steps.map((step) => ({ kind: step.kind, rules: step.rules, text: narrate(step, players)[language] }))
  return JSON.stringify({ id, ...result, steps: told })
}

const labelOf = (id: unknown): string => (typeof id === 'string' ? id : JSON.stringify(id))

function asStory({ id, line }: Outcome, { steps, food, points, plantsLeft }: Resolved, cards: CardSet): Text[] {
  const players = unnamedPlayers(points.length)
  const list = (names: string[]): Text =>
    names.length === 0 ? say('nothing', '無') : listOf(names.map((name) => spellingOf(name, cards)))
  return [
    id === null
      ? say(`Table at line ${line}`, `第 ${line} 行的桌面`)
      : say(`Table ${labelOf(id)}`, `桌面 ${labelOf(id)}`),
    ...steps.map((step, index) => {
      const [number, text, rules] = [`${index + 1}.`.padStart(5), narrate(step, players), step.rules.join(', ')]
      return say(en`${number} ${text} [${rules}]`, zh`${number} ${text} [${rules}]`)
    }),
    ...players.map(playerWords).map((who, seat) => {
      const eaten = list(food[seat])
      return say(en`  ${who}: ${signed(points[seat])} (${eaten})`, zh`  ${who}：${signed(points[seat])} 分（${eaten}）`)
    }),
    say(en`  Plants left: ${list(plantsLeft)}\n`, zh`  剩下的植物：${list(plantsLeft)}\n`),
  ]
}

async function resolveFile(file: string, json: boolean, command: Command, terminal: Terminal): Promise<void> {
  const store = await storeOf(command)
  const [cards, options] = [store?.cards ?? STAND_INS, ruleOptionsOf(command, store)]
  const decoding = { ...decodingOf(command), warn: warningFor(file, terminal) }
  let output = ''
  let tables = 0
  const flush = async (): Promise<void> => {
    if (output !== '') await terminal.write(output)
    output = ''
  }
  for await (const entries of tableEntries(streamInput(file), decoding)) {
    tables += entries.length
    for (const entry of entries) {
      const outcome = outcomeOf(entry, cards, options)
      if ('problem' in outcome) terminal.markFailed()
      if (json) output += `${asJson(outcome, terminal.language)}\n`
      else if ('resolved' in outcome) {
        for (const line of asStory(outcome, outcome.resolved, cards)) output += `${unguarded(terminal.words(line))}\n`
      } else {
        await flush()
        terminal.fail(inFile(file, outcome.id === null ? outcome.problem : outcome.problem.within(labelOf(outcome.id))))
      }
      if (output.length > FLUSH_AT) await flush()
    }
    await flush()
  }
  if (tables === 0) terminal.warn(say('warning: the input holds no table', '警告：輸入裡沒有任何桌面'))
}

export function addResolve(program: Command, terminal: Terminal): void {
  const about = say(
    'a table, an array of tables or JSON Lines; - is standard input',
    '一個桌面、桌面的陣列或 JSON Lines；- 代表標準輸入',
  )
  addRuleOptions(program.command('resolve'), terminal)
    .description(terminal.words(say('resolve revealed rounds, step by step', '逐步結算已經翻牌的桌面')))
    .argument('<file>', terminal.words(about))
    .option('--json', terminal.words(say('print one line of JSON a table', '每個桌面輸出一行 JSON')))
    .action(async (file: string, { json = false }: { json?: boolean }, command: Command) =>
      resolveFile(file, json, command, terminal),
    )
}
