import { hasChoices } from './seat-line'
import { without } from '@shared/game/card-lists'
import type { CardSet } from '@shared/game/card-set'
import { UNKNOWN, type SeatCards } from '@shared/game/position'
import type { MoveOf } from '@shared/game/moves'
import { playerWords, type Player } from '@shared/game/seats'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'
import { copyState, newGame, rulesOf, type GameState } from '../../engine'
import { laySeat, learnFood, learnSpent } from '../../replay/position'
import { onLineOf, withScores, type Line } from './lines'
import { outlineOf, type Attempt, type Outline, type RoundOutline } from './outline'
import { parseScores } from './scores'

// What sets a position apart from a whole game: where it starts, and that it may stop part-way.

export const isLaid = (seat?: SeatCards): boolean => Boolean(seat?.up) && seat?.up !== UNKNOWN && seat?.down !== UNKNOWN

/** Lays a round's lines on a copy of the state, in the order of play. */
export function layRound(
  before: GameState,
  { seats }: RoundOutline,
  players: readonly Player[],
  isLast: boolean,
): GameState {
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
      if (!isWhole && (cards.asks || hasChoices(cards))) {
        throw new Problem(
          'early-choice',
          say('no choice is made until every card is turned over', '所有的牌都翻開之後，才能選目標或食物'),
        )
      }
    })
  }
  return state
}

export function startsLater(lines: readonly Line[]): boolean {
  const players = lines.findIndex(({ field }) => field === 'players')
  const rounds = lines.slice(players + 1).flatMap(({ round }) => round ?? [])
  return rounds[0] > 1 && !rounds.includes(1)
}

/** From round 1, a missing line is more likely a slip. There a text has to say that it stops, with `?` or a hand alone. */
export const saysItStops = ({ rounds }: Outline): boolean =>
  rounds.at(-1)?.seats.some((seat) => !isLaid(seat) || seat.asks) ?? false

export function positionOutline(lines: readonly Line[], cards?: CardSet, attempt?: Attempt): Outline {
  const hasScores = startsLater(lines) || !lines.some(({ round }) => round === 2)
  return outlineOf(hasScores ? lines.map(withScores) : lines, cards, attempt, true)
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** The move that starts a position's record, with all that its text says of the rounds before the first. */
export function startOf({ start, rounds, scores }: Outline): MoveOf<'gap'> {
  const { players, leader } = start
  const round = rounds[0].heading.round ?? 1
  const points = scores ? onLineOf(scores, () => parseScores(scores, players)) : players.map(() => 0)
  if (round === 1 && scores && points?.some(Boolean)) {
    const why = say('nobody has scored before round 1', '第 1 回合之前不會有人得分')
    throw new Problem('bad-scores', why).atLine(scores.number)
  }

  const { plants, animals } = rulesOf(start)
  if (scores && points?.some((score) => score < 0) && plants.every((plant) => plant.points >= 0)) {
    const why = say('no card of this set can bring a score below 0', '這副牌沒有負分的牌，分數不會小於 0')
    throw new Problem('bad-scores', why).atLine(scores.number)
  }

  const most =
    sum(plants.map((plant) => Math.max(0, plant.points))) + players.length * sum(animals.map(({ meat = 0 }) => meat))
  if (scores && points && sum(points) > most) {
    const why = say(
      `the scores add up to more than all the food in the game, which is worth ${most}`,
      `分數加起來超過整副牌所有食物的 ${most} 分`,
    )
    throw new Problem('bad-scores', why).atLine(scores.number)
  }

  // A state of its own judges each list, so that a fault gets its line.
  const state = { ...newGame(rulesOf(start)), round }
  const spent = players.map((player, seat) => {
    const [before, since]: string[][] = [[], []]
    for (const { up = UNKNOWN, down = UNKNOWN, spent = [], line } of rounds.flatMap(({ seats }) => seats[seat] ?? [])) {
      before.push(...without(spent, [...before, ...since]))
      onLineOf(line, () => learnSpent(state, seat, before, playerWords(player)))
      since.push(up, down)
    }
    return before
  })
  const late = rounds.slice(1).flatMap(({ seats }) => seats.filter((cards) => cards.food))
  if (late.length > 0) {
    const why = say('earlier food is listed in the first round given', '之前吃到的食物要寫在第一個回合裡')
    throw new Problem('impossible-food', why).atLine(late[0].line.number)
  }
  const food = players.map((player, seat) => {
    const { food = [], line = rounds[0].heading } = rounds[0].seats.at(seat) ?? {}
    onLineOf(line, () => learnFood(state, seat, food, playerWords(player)))
    return food
  })
  return {
    kind: 'gap',
    round,
    leader,
    ...(points && { points }),
    ...(spent.flat().length > 0 && { spent }),
    ...(food.flat().length > 0 && { food }),
  }
}
