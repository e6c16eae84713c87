import type { EntryView } from '@shared/api/entry'
import { Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { enteredCards, isWhole, type Sheet } from '@shared/record/sheet'
import { say } from '@shared/text/text'
import { walkLine } from '../../replay/timeline'
import type { StoredGame } from '../../storage/game-store'
import { readSheet } from '../../replay/sheets/reading'
import { layOut } from '../../replay/sheets/resolve'
import { mainLineOf, rememberedScores, sheetOf, surveyOf, type Survey } from '../../replay/sheets/rounds'

/** A game against bots holds their hands, and a deck that other moves would no longer fit. */
export function refuseGameInPlay(record: GameRecord): GameRecord {
  if (!record.deal || walkLine(record).state.ask === 'over') return record
  throw new Problem(
    'game-in-play',
    say(
      'This game is still being played in the app. Its moves can be edited once it is over.',
      '這場牌局還在程式裡進行，結束之後才能修改內容。',
    ),
  )
}

/** The round to open, by its index or number. */
export type Wanted = { at?: number; round?: number; sheet?: Sheet }

function indexOf({ rounds, playedOut }: Survey, hasResult: boolean, lastRound: number, { at, round }: Wanted): number {
  const last = rounds.length - 1
  const furthest = last >= 0 && (playedOut || rounds[last].round >= lastRound) ? last : last + 1
  if (at !== undefined) return Math.min(at, furthest)
  const numbered = rounds.findIndex((summary) => summary.round === round)
  if (numbered >= 0) return numbered
  return last >= 0 && (hasResult || !rounds[last].whole) ? last : furthest
}

export function entryViewOf(id: string, game: StoredGame, wanted: Wanted): EntryView {
  const record = refuseGameInPlay(game.record)
  const { title, date, players, leader, options, cards } = record
  const line = mainLineOf(record)
  const survey = surveyOf(record, line)
  const remembered = rememberedScores(line)
  const at = indexOf(survey, remembered !== undefined, options.rounds, wanted)

  const before = line.rounds.slice(0, at).flat()
  const read = (index: number, sheet = sheetOf(line.rounds[index] ?? [], players.length)) => {
    const { reading } = readSheet(record, layOut(record, line.rounds.slice(0, index).flat(), sheet), sheet)
    return { sheet, reading: { ...reading, round: survey.rounds[index]?.round ?? reading.round } }
  }
  const { sheet, reading } = read(at, wanted.sheet?.seats.length === players.length ? wanted.sheet : undefined)
  const isNewest = at >= line.rounds.length - 1 && !isWhole(sheet) && !sheet.gap && !sheet.exhausted
  let moment = 0
  walkLine(record, before, () => moment++)
  return {
    id,
    details: { title, date, players: players.map(({ colour, name }) => ({ colour, name })), leader, options },
    cards,
    ...survey,
    at,
    sheet,
    reading,
    previous: isNewest && survey.rounds[at - 1]?.whole ? read(at - 1) : undefined,
    moment,
    entered: enteredCards([sheet, ...line.rounds.map((nodes) => sheetOf(nodes, players.length))], reading),
    remembered,
    canUndo: game.canUndo,
    canRedo: game.canRedo,
    unsaved: game.unsaved?.toJSON(),
  }
}
