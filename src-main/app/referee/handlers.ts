import { isDeepStrictEqual } from 'node:util'
import type { Refereed, refereeRoutes, Verdict } from '@shared/api/referee'
import { OPTION_NAMES, OPTION_VALUES, type Options } from '@shared/game/options'
import { MIN_PLAYERS } from '@shared/game/seats'
import type { Step } from '@shared/game/steps'
import { Problem } from '@shared/text/problem'
import { newRecord, type GameRecord } from '@shared/record/record'
import { hasAnimals, isBlank, refuseSameNames, type RoundResult, type Sheet } from '@shared/record/sheet'
import { rulingsIn } from '@shared/words/rulebook'
import { cleanUp, copyState, makeRules, type GameState } from '../../engine'
import { weighDoubts, type Suppositions } from '../../replay/sheets/doubts'
import { withDetails, writeRound } from '../../replay/sheets/edits'
import { readSheet } from '../../replay/sheets/reading'
import { layOut, resolveRound } from '../../replay/sheets/resolve'
import { mainLineOf, sheetOf, surveyOf } from '../../replay/sheets/rounds'
import { houseRules, type Handlers, type Services } from '../services'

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
const sheetsToSave = ({ sheets }: Refereed): Sheet[] =>
  sheets.filter((sheet, at) => at < sheets.length - 1 || !isBlank(sheet))

/** Whether saving the table over this game would take none of its cards or names away. */
function goesOnFrom(saved: GameRecord, { details, sheets }: Refereed): boolean {
  const { players } = details
  if (saved.players.some(({ name }, seat) => name && name !== players[seat].name?.trim())) return false
  const rounds = mainLineOf(saved).rounds.slice(0, sheets.length)
  return rounds.every((nodes, at) => {
    const [old, now] = [sheetOf(nodes, players.length), sheets[at]]
    return (
      old.plants.every((name, i) => name === now.plants[i]) &&
      old.seats.every(({ up, down, hand }, seat) => {
        const laid = now.seats[seat]
        return hand.length <= laid.hand.length && (!up || (up === laid.up && down === laid.down))
      })
    )
  })
}

export function refereeHandlers(services: Services): Handlers<typeof refereeRoutes> {
  function recordOf({ details, cards, sheets }: Refereed): GameRecord {
    const start = newRecord({ players: details.players, ...houseRules(services), ...(cards && { cards }) })
    return writeSheets(withDetails(start, details), sheets)
  }

  function updated(saved: GameRecord, game: Refereed): GameRecord {
    const details = { ...game.details, title: game.details.title || saved.title }
    const cards = game.cards ?? houseRules(services).cards
    return writeSheets(withDetails({ ...saved, cards }, details), sheetsToSave(game))
  }

  /** An earlier save may have been deleted since. */
  async function savedGame(id: string) {
    const game = await services.gameStore.open(id).catch(() => undefined)
    return game && (game.unsaved || (await services.library.stamp(id))) ? game : undefined
  }

  return {
    'referee.resolve': ({ game, at, lastCards, untold }) => {
      const verdictWith = (cards = game.cards) => verdictOn(recordOf({ ...game, cards }), game.sheets[at], at, untold)
      try {
        return verdictWith()
      } catch (error) {
        if (!(error instanceof Problem) || game.cards || !lastCards) throw error
        return { ...verdictWith(lastCards), boxChanged: true }
      }
    },

    'referee.standing': async ({ game, id }) => {
      const saved = await savedGame(id)
      if (saved?.record.players.length !== game.details.players.length) return 'none'
      if (!goesOnFrom(saved.record, { ...game, sheets: sheetsToSave(game) })) return 'other'
      try {
        return !saved.unsaved && isDeepStrictEqual(updated(saved.record, game), saved.record) ? 'same' : 'earlier'
      } catch (error) {
        // Say, a what-if branch is in the way. The table can still be saved as a game of its own.
        if (error instanceof Problem) return 'other'
        throw error
      }
    },

    'referee.save': async ({ game, id }) => {
      refuseSameNames(game.details.players)
      const record = recordOf({ ...game, sheets: sheetsToSave(game) })
      if (!id || !(await savedGame(id))) return { id: await services.gameStore.create(record) }
      await services.gameStore.edit(id, (saved) => updated(saved, game))
      return { id }
    },
  }
}
