import type { Refereed, refereeRoutes, Verdict } from '@shared/api/referee'
import { OPTION_NAMES, OPTION_VALUES, type Options } from '@shared/game/options'
import { MIN_PLAYERS } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { Problem } from '@shared/text/problem'
import { newRecord, type GameRecord } from '@shared/record/record'
import { hasAnimals, isBlank, refuseSameNames, type RoundResult, type Sheet } from '@shared/record/sheet'
import { rulingsIn } from '@shared/words/rulebook/cited'
import { cleanUp, copyState, givenBy, makeRules, resolveChoices, reveal, type GameState } from '../../engine'
import { makeGameText } from '../../formats/game-text/make'
import { makeReplayFile, REPLAY_EXTENSION } from '../../formats/replay-file'
import { weighDoubts, type Suppositions } from '../../replay/sheets/doubts'
import { withDetails, writeRound } from '../../replay/sheets/edits'
import { readSheet } from '../../replay/sheets/reading'
import { layOut, resolveRound, resultOf } from '../../replay/sheets/resolve'
import { mainLineOf, surveyOf } from '../../replay/sheets/rounds'
import type { House } from '../../tutor/position'
import { houseRules, type Handlers, type TableServices } from '../table-services'

export const writeSheets = (record: GameRecord, sheets: readonly Sheet[]): GameRecord =>
  sheets.reduce((written, sheet, at) => writeRound(written, at, sheet), record)

/** Every way to change one option, and then every way to change two. */
function optionChanges(options: Options): Partial<Options>[] {
  const singles = OPTION_NAMES.flatMap((name) =>
    OPTION_VALUES[name].filter((value) => value !== options[name]).map((value) => ({ [name]: value })),
  )
  return [
    ...singles,
    ...singles.flatMap((first, at) => singles.slice(at + 1).map((second) => ({ ...first, ...second }))),
  ]
}

const gistOf = ({ food, nextLeader }: RoundResult): string =>
  JSON.stringify([food.map((pile) => pile.map(({ key }) => key).sort()), nextLeader])

function alternativesTo(result: RoundResult, record: GameRecord, laid: GameState, sheet: Sheet) {
  const found: Verdict['alternatives'] = []
  for (const options of optionChanges(record.options)) {
    if (found.some((smaller) => Object.keys(smaller.options).every((name) => name in options))) continue
    const rules = makeRules(record.players.length, { ...record.options, ...options }, record.cards)
    const state = { ...copyState(laid), rules }
    reveal(state)
    resolveChoices(state, { given: givenBy(sheet.choices) })
    const other = resultOf(state, laid.meals.length)
    if (gistOf(other) !== gistOf(result)) found.push({ options, result: other })
  }
  return found
}

/** As far as the cleanup, which the verdict's moments leave out, but which names the next leader. */
function stepsOf(record: GameRecord, laid: GameState, sheet: Sheet): Step[] {
  const [state, steps] = [copyState(laid), [] as Step[]]
  resolveRound(state, record.players, sheet.choices, (step) => steps.push(step))
  cleanUp(state, (step) => step.kind === 'cleanup' && steps.push(step))
  return steps
}

/** The same cards with only two at the table, and with each other seat that has any leading. */
function suppose(record: GameRecord, laid: GameState, sheet: Sheet, untold: readonly string[]): Suppositions {
  const seated = [...sheet.seats.keys()].filter((seat) => sheet.seats[seat].up ?? sheet.seats[seat].down)
  const mayBeTwo = untold.includes('players') && [laid.leader, ...seated].every((seat) => seat < MIN_PLAYERS)
  return {
    players: mayBeTwo ? [{ ...laid, rules: makeRules(MIN_PLAYERS, record.options, record.cards) }] : [],
    leader: seated
      .filter((seat) => untold.includes('leader') && seat !== laid.leader)
      .map((leader) => ({ ...laid, leader })),
  }
}

function verdictOn(record: GameRecord, sheet: Sheet, at: number, untold: readonly string[] = []): Verdict {
  const line = mainLineOf(record)
  const table = layOut(record, line.rounds.slice(0, at).flat(), sheet)
  const { reading, moments } = readSheet(record, table, sheet)
  const { rounds, winners } = surveyOf(record, line)
  return {
    cards: record.cards,
    options: record.options,
    reading,
    moments,
    ...weighDoubts(
      table.laid,
      record.players,
      sheet.choices,
      reading.choices,
      suppose(record, table.laid, sheet, untold),
    ),
    rulings: hasAnimals(sheet) ? rulingsIn(stepsOf(record, table.laid, sheet), record.options) : [],
    alternatives: alternativesTo(reading.result, record, table.laid, sheet),
    rounds,
    winners,
  }
}

/** A round that has only been turned to is not saved. */
export const sheetsToSave = ({ sheets }: Refereed): Sheet[] =>
  sheets.filter((sheet, at) => at < sheets.length - 1 || !isBlank(sheet))

export function recordOf({ details, cards, sheets }: Refereed, house: House): GameRecord {
  const start = newRecord({ players: details.players, ...house, ...(cards && { cards }) })
  return writeSheets(withDetails(start, details), sheets)
}

type VerdictRoutes = Pick<typeof refereeRoutes, 'referee.resolve' | 'referee.export'>

/** The referee, as far as it needs no library. */
export const verdictHandlers = (services: TableServices): Handlers<VerdictRoutes> => ({
  'referee.resolve': ({ game, at, lastCards, untold }) => {
    const verdictWith = (cards = game.cards) =>
      verdictOn(recordOf({ ...game, cards }, houseRules(services)), game.sheets[at], at, untold)
    try {
      return verdictWith()
    } catch (error) {
      if (!(error instanceof Problem) || game.cards || !lastCards) throw error
      return { ...verdictWith(lastCards), boxChanged: true }
    }
  },

  'referee.export': ({ game, language }) => {
    refuseSameNames(game.details.players)
    const record = recordOf({ ...game, sheets: sheetsToSave(game) }, houseRules(services))
    const name = ['jungle-brunch', ...(record.date?.match(/\d+/g) ?? []).slice(0, 3)].join('-') + REPLAY_EXTENSION
    return { ...makeGameText(record, language), file: { name, text: makeReplayFile(record) } }
  },
})
