import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { GameRecord } from '@shared/record/record'
import { makeReplayFile, parseReplayFile } from '../../src-main/formats/replay-file'

/** Puts a game in the library, as a synced folder would. Returns its path. */
export function putGame(home: string, id: string, record: GameRecord) {
  mkdirSync(join(home, 'games'), { recursive: true })
  writeFileSync(join(home, 'games', id), makeReplayFile(record))
  return join(home, 'games', id)
}

export const savedGame = (home: string, id: string) => parseReplayFile(readFileSync(join(home, 'games', id), 'utf8'))

export const savedGames = (home: string) =>
  readdirSync(join(home, 'games'))
    .filter((name) => name.endsWith('.jbrunch'))
    .map((id) => savedGame(home, id))
