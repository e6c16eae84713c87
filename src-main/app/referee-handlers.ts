import type { Refereed, refereeRoutes, Verdict } from '@shared/api/referee'
import { OPTION_NAMES, OPTION_VALUES, type Options } from '@shared/options'
import { newRecord, type GameRecord } from '@shared/record'
import { hasAnimals, isBlank, type RoundResult, type Sheet } from '@shared/sheet'
import { makeRules } from '../engine/rules'
import { copyState, type GameState } from '../engine/state'
import { withDetails, writeRound } from '../library/sheets/edits'
import { readSheet } from '../library/sheets/reading'
import { layOut, resolveRound } from '../library/sheets/resolve'
import { mainLineOf, surveyOf } from '../library/sheets/rounds'
import { rulingsIn } from '../tutor/rulings'
import { houseRules } from './house-rules'
import type { Handlers, Services } from './services'

const writeSheets = (record: GameRecord, sheets: readonly Sheet[]): GameRecord =>
  sheets.reduce((written, sheet, at) => writeRound(written, at, sheet), record)

/** Every way to change some of the options, the smallest changes first. */
function optionChanges(options: Options): Partial<Options>[] {
  let changes: Partial<Options>[] = [{}]
  for (const name of OPTION_NAMES) {
    const others = OPTION_VALUES[name].filter((value) => value !== options[name])
    changes = changes.flatMap((change) => [change, ...others.map((value) => ({ ...change, [name]: value }))])
  }
  return changes.slice(1).sort((a, b) => Object.keys(a).length - Object.keys(b).length)
}

const gistOf = ({ food, nextLeader }: RoundResult): string =>
  JSON.stringify([food.map((pile) => pile.map(({ key }) => key).sort()), nextLeader])

function alternativesTo(result: RoundResult, record: GameRecord, laid: GameState, sheet: Sheet) {
  const found: Verdict['alternatives'] = []
  for (const options of optionChanges(record.options)) {
    if (found.some((smaller) => Object.keys(smaller.options).every((name) => name in options))) continue
    const rules = makeRules(record.players.length, { ...record.options, ...options }, record.cards)
    const other = resolveRound({ ...copyState(laid), rules }, record.players, sheet.choices).result
    if (gistOf(other) !== gistOf(result)) found.push({ options, result: other })
  }
  return found
}

function verdictOn(record: GameRecord, sheet: Sheet, at: number): Verdict {
  const line = mainLineOf(record)
  const table = layOut(record, line.rounds.slice(0, at).flat(), sheet)
  const { reading, moments } = readSheet(record, table, sheet)
  const { rounds, winners } = surveyOf(record, line)
  return {
    cards: record.cards,
    options: record.options,
    reading,
    moments,
    rulings: hasAnimals(sheet) ? rulingsIn(moments, reading.choices, record.options) : [],
    alternatives: alternativesTo(reading.result, record, table.laid, sheet),
    rounds,
    winners,
  }
}

export function refereeHandlers(services: Services): Handlers<typeof refereeRoutes> {
  function recordOf({ details, cards, sheets }: Refereed): GameRecord {
    const start = newRecord({ players: details.players, ...houseRules(services), ...(cards && { cards }) })
    return writeSheets(withDetails(start, details), sheets)
  }

  return {
    'referee.resolve': ({ game, at }) => verdictOn(recordOf(game), game.sheets[at], at),

    'referee.save': async ({ game, id }) => {
      const sheets = game.sheets.filter((sheet, at) => at < game.sheets.length - 1 || !isBlank(sheet))
      const record = recordOf({ ...game, sheets })
      // The earlier save may have been deleted since.
      if (!id || !(await services.desk.read(id).catch(() => undefined)))
        return { id: await services.desk.create(record) }
      await services.desk.edit(id, (saved) => {
        const details = { ...game.details, title: game.details.title || saved.title }
        return writeSheets(withDetails({ ...saved, cards: record.cards }, details), sheets)
      })
      return { id }
    },
  }
}
