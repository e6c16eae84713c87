import { isDeepStrictEqual } from 'node:util'
import type { entryRoutes } from '@shared/api/entry'
import { Problem } from '@shared/text/problem'
import { newRecord, type GameRecord } from '@shared/record/record'
import { refuseSameNames } from '@shared/record/sheet'
import { outcomeOf, walkLine } from '../../replay/timeline'
import { unreadableLines, withRoundLine } from '../../formats/game-text'
import { parseGame } from '../../storage/read-game'
import { addRound, rememberResult, removeRound, withDetails, writeRound } from '../../replay/sheets/edits'
import { mainLineOf } from '../../replay/sheets/rounds'
import { houseRules, type Handlers, type Services } from '../services'
import { entryViewOf, refuseGameInPlay, type Wanted } from './views'

function firstChangedRound(before: GameRecord, after: GameRecord): number | undefined {
  const [old, now] = [mainLineOf(before).rounds, mainLineOf(after).rounds]
  const at = (old.length > now.length ? old : now).findIndex((_, i) => !isDeepStrictEqual(old[i], now[i]))
  return at < 0 ? undefined : at
}

export function entryHandlers(services: Services): Handlers<typeof entryRoutes> {
  const { gameStore } = services
  const view = async (id: string, wanted: Wanted) => entryViewOf(id, await gameStore.open(id), wanted)
  const parse = (text: string) => parseGame(text, houseRules(services).cards)

  async function edit(id: string, wanted: Wanted, change: (record: GameRecord) => GameRecord) {
    await gameStore.edit(id, (record) => change(refuseGameInPlay(record)))
    return view(id, wanted)
  }

  return {
    'entry.start': async ({ details }) => {
      refuseSameNames(details.players)
      const record = newRecord({ players: details.players, ...houseRules(services) })
      return { id: await gameStore.create(withDetails(record, details)) }
    },

    'entry.checkText': ({ text }) => {
      try {
        const { record, warnings } = parse(text)
        return { players: record.players, rounds: outcomeOf(walkLine(record)).rounds, warnings }
      } catch (error) {
        if (!(error instanceof Problem)) throw error
        const others = unreadableLines(text, houseRules(services).cards).filter(({ line }) => line !== error.line)
        const problems = [error, ...others].sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
        return { problems: problems.map((problem) => problem.toJSON()) }
      }
    },

    'entry.paste': async ({ text }) => ({ id: await gameStore.create(parse(text).record) }),
    'entry.view': ({ id, ...wanted }) => view(id, wanted),
    'entry.write': ({ id, at, sheet }) => edit(id, { at, sheet }, (record) => writeRound(record, at, sheet)),
    'entry.readLine': async ({ id, at, sheet, line }) => {
      const record = refuseGameInPlay(await gameStore.read(id))
      // Writing it refuses a sheet that is not this game's.
      const { rounds } = mainLineOf(writeRound(record, at, sheet))
      return withRoundLine(record, rounds.slice(0, at).flat(), sheet, line)
    },
    'entry.add': ({ id, round, gap }) => edit(id, { round }, (record) => addRound(record, round, gap)),
    'entry.remove': ({ id, at }) => edit(id, { at }, (record) => removeRound(record, at)),
    'entry.result': ({ id, at, points }) => edit(id, { at }, (record) => rememberResult(record, points)),
    'entry.details': ({ id, at, details }) => {
      refuseSameNames(details.players)
      return edit(id, { at }, (record) => withDetails(record, details))
    },

    'entry.history': async ({ id, at, go }) => {
      const before = refuseGameInPlay(await gameStore.read(id))
      return view(id, { at: firstChangedRound(before, await gameStore[go](id)) ?? at })
    },
  }
}
