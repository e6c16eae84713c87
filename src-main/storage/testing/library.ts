import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unnamedPlayers } from '@shared/game/seats'
import { randomGame } from '../../analysis/bots/random-game'
import { makeReplayFile } from '../../formats/replay-file'

const NAMES = ['小明', 'Ada', '阿華', 'Bo', 'Chen', '美玲', 'Dee']

/** The nth game of a made-up club. Every third is tagged, and every fifth has a note. */
export function clubGame(nth: number) {
  const count = 2 + (nth % 4)
  return randomGame(count, nth, {
    title: `Club night ${nth}`,
    date: new Date(Date.UTC(2025, 0, 1 + (nth % 700))).toISOString().slice(0, 10),
    players: unnamedPlayers(count).map((player, seat) => ({ ...player, name: NAMES[(nth + seat) % NAMES.length] })),
    tags: nth % 3 === 0 ? ['league'] : [],
    notes: nth % 5 === 0 ? [{ scope: 'step', at: { node: 9 }, text: `A bold bluff, number ${nth}. 虛張聲勢` }] : [],
  })
}

export function fillFolder(folder: string, count: number): void {
  mkdirSync(folder, { recursive: true })
  for (let nth = 0; nth < count; nth++) writeFileSync(join(folder, `${nth}.jbrunch`), makeReplayFile(clubGame(nth)))
}
