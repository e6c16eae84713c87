import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { GameRecord } from '@shared/record/record'
import { parseGameText } from '../../src-main/formats/game-text'
import { makeReplayFile, parseReplayFile } from '../../src-main/formats/replay-file'

/** Green lays a buffalo where it has to go for a harvest card, in plain sight of Red's vulture. It is quick to review. */
export const BAIT = `Title: The bait
Players: Red, Green
Round 1
Plants: grass 5 harvest, grass 2, banana 4, nut 3
Red: vulture, elephant 7; hand vulture, elephant 7, snake, bat, cub, tiger 4
Green: buffalo 7, warthog; hand buffalo 7, warthog, elephant 10, monkey 5, bat, tiger 8`

export const baitGame = () => parseGameText(BAIT).record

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
