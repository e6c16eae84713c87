import { UNKNOWN } from '@shared/game/position'
import type { Player } from '@shared/game/seats'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { fold } from '@shared/text/typing'
import type { Line } from './lines'
import { seatsStarting } from './players'

const SCORE = /^(.*?)[ :=]*((?:(?<=^|[ :=])[-−])?\d{1,4}) ?(?:分|points?|pts?)?[.。]?$/

/** `Red 30, Green 32`, or just the numbers in seat order. Undefined for `?`. */
export function parseScores({ value }: Line, players: readonly Player[]): number[] | undefined {
  const folded = fold(value)
  if (folded === UNKNOWN) return undefined
  const bare = folded.replaceAll('−', '-').split(/ ?[:/比] ?| [-–] |(?<=\d)[-–]| /)
  if (bare.length === players.length && bare.every((score) => /^-?\d{1,4}$/.test(score))) return bare.map(Number)
  const entries = folded
    .split(/[,、;]/.test(folded) ? /[,、;]/ : /(?<=\d ?(?:分|points?|pts?)?) (?!\d|p(?:oin)?ts?\b|分)/)
    .filter(Boolean)
  const scores = entries.map((entry, at) => {
    const [, name, score] = SCORE.exec(entry.trim()) ?? []
    const seat = name === '' ? at : seatsStarting(name ?? '', players).find(({ rest }) => rest === '')?.seat
    return { seat, score: Number(score?.replace('−', '-')) }
  })
  const points = players.flatMap((_, seat) => scores.find((entry) => entry.seat === seat)?.score ?? [])
  if (points.length === players.length && scores.length === players.length) return points
  const example = players.map(({ name }) => `${name} 10`)
  const why = say(
    `give one score for each player, as in "${example.join(', ')}"`,
    `每位玩家都要有一個分數，例如「${example.join('、')}」`,
  )
  throw new Problem('bad-scores', why)
}
