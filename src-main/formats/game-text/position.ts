import { UNKNOWN, type Position, type SeatCards } from '@shared/game/position'
import { isChoice, type ChoiceMove } from '@shared/game/moves'
import { playerWords, type Player } from '@shared/game/seats'
import { fold } from '@shared/text/typing'
import { en, say, zh, type Text } from '@shared/text/text'
import { Problem } from '@shared/text/problem'
import type { CardSet } from '@shared/game/card-set'
import { ROOT } from '@shared/record/record'
import { copyState, type GameState } from '../../engine'
import { laySeat, positionOf } from '../../replay/position'
import { linesOf, onLineOf, withScores, type Line } from './lines'
import { notesAt, Scribe, type ReadGame } from './parse'
import { seatsStarting } from './players'
import { outlineOf, type RoundOutline } from './outline'

export interface ReadPosition extends ReadGame {
  /** The last round of the text. The `record` has the players, the options, the cards and the notes, but no moves. */
  position: Position
  /** Where all its cards are laid: the choices made since, up to the last that the text gives. */
  choices: ChoiceMove[]
}

const SCORE = /^(.*?)[ :=]*(\d{1,4}) ?(?:分|points?|pts?)?[.。]?$/

/** `Red 30, Green 32`, or just the numbers in seat order. */
function parseScores({ value }: Line, players: readonly Player[]): number[] {
  const folded = fold(value)
  const entries = folded
    .split(/[,、;]/.test(folded) ? /[,、;]/ : /(?<=\d ?(?:分|points?|pts?)?) (?!\d|p(?:oin)?ts?\b|分)/)
    .filter(Boolean)
  const scores = entries.map((entry, at) => {
    const [, name, score] = SCORE.exec(entry.trim()) ?? []
    const seat = name === '' ? at : seatsStarting(name ?? '', players).find(({ rest }) => rest === '')?.seat
    return { seat, score: Number(score) }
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

const isLaid = (seat?: SeatCards): boolean => Boolean(seat?.up) && seat?.up !== UNKNOWN && seat?.down !== UNKNOWN

/** Lays a round's lines on a copy of the state, in the order of play. */
function layRound(before: GameState, { seats }: RoundOutline, players: readonly Player[], isLast: boolean): GameState {
  const state = copyState(before)
  const isWhole = players.every((_, seat) => isLaid(seats[seat]))
  let waiting: Text | undefined
  for (const turn of players.keys()) {
    const seat = (state.leader + turn) % players.length
    const [cards, who] = [seats.at(seat), playerWords(players[seat])]
    if (!cards?.up) waiting ??= who
    if (!cards) continue
    onLineOf(cards.line, () => {
      laySeat(state, seat, cards, who)
      if (!isLast && !isLaid(cards)) {
        throw new Problem(
          'missing-play',
          say(
            en`another round follows, so both of ${who}'s cards are needed`,
            zh`後面還有回合，所以${who}的兩張牌都要寫出來`,
          ),
        )
      }
      if (cards.up && waiting) {
        throw new Problem(
          'out-of-turn',
          say(en`${who} cannot have played before ${waiting}`, zh`${waiting}還沒出牌，還輪不到${who}`),
        )
      }
      if (!isWhole && (cards.target || cards.takes.length > 0)) {
        throw new Problem(
          'early-choice',
          say('no choice is made until every card is turned over', '所有的牌都翻開之後，才能選目標或食物'),
        )
      }
    })
  }
  return state
}

/** Game text that may start at a later round and stop part-way. Throws a `Problem` with the line of the first error. */
export function parsePosition(text: string, cards?: CardSet): ReadPosition {
  const lines = linesOf(text).map(withScores)
  const { start, rounds, scores, end, notes, warnings } = outlineOf(lines, cards, undefined, true)
  if (end || rounds.length === 0) {
    const why = say('a position needs a round that is still being played', '局面要有一個還在進行的回合')
    throw new Problem('no-round', why).atLine((end ?? lines[lines.length - 1]).number)
  }
  const { heading } = rounds[0]
  const points = scores && onLineOf(scores, () => parseScores(scores, start.players))
  if (heading.round === 1 && scores && points?.some(Boolean)) {
    throw new Problem('bad-scores', say('nobody has scored before round 1', '第 1 回合之前不會有人得分')).atLine(
      scores.number,
    )
  }

  const scribe = new Scribe(start)
  const { state } = scribe.walk
  if (heading.round && heading.round > 1)
    scribe.add({ kind: 'gap', round: heading.round, leader: start.leader, points }, heading)
  let [laid, firstMove] = [state, 0]
  for (const round of rounds) {
    scribe.refill(round)
    laid = layRound(state, round, start.players, round === rounds.at(-1))
    firstMove = scribe.moves.length
    if (!start.players.every((_, seat) => isLaid(round.seats[seat]))) break
    round.seats.forEach(({ spent }, seat) => laySeat(state, seat, { spent }, playerWords(start.players[seat])))
    scribe.playCards(round)
  }
  return {
    record: { ...start, notes: notesAt('game', ROOT, [...notes, ...rounds.flatMap((round) => round.notes)]) },
    position: positionOf(laid),
    choices: scribe.moves.slice(firstMove, scribe.given).filter(isChoice),
    warnings: [...scribe.warnings, ...warnings].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  }
}
