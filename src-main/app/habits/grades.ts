import { join } from 'node:path'
import { answersOf } from '@shared/record/held'
import type { GameRecord } from '@shared/record/record'
import { JUDGE, type SeatGrades } from '@shared/record/review'
import { keptGrades } from '../../analysis/habits/insights'
import { lineDigest } from '../../analysis/review/kept-review'
import { digestOf } from '../../storage/index/entry'
import { SeatGradesFolder } from '../../storage/seat-grades'

export const gradesFolder = (home: string): SeatGradesFolder => new SeatGradesFolder(join(home, 'habits'))

export const keyOf = (record: GameRecord, seat: number): string =>
  digestOf(JSON.stringify([JUDGE, lineDigest(record), seat, answersOf(record).filter((it) => it.seat === seat)]))

/** A seat's grades, if the game has been reviewed: as a whole, or for that player's habits. */
export const seatGradesOf = async (home: string, record: GameRecord, seat: number): Promise<SeatGrades | undefined> =>
  keptGrades(record, seat) ?? gradesFolder(home).read(keyOf(record, seat))
