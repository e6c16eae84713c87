import { Problem } from '../text/problem'
import { playerWords, type Player } from '../game/seats'
import { say } from '../text/text'
import { excerpt, fold } from '../text/typing'
import { unguarded } from '../text/edition'

const keyOf = (player: Player): string => fold(playerWords(player).en)

/** The first two seats that go by one name, in either language. */
export function twinSeats(players: readonly Player[]): [number, number] | undefined {
  const names = players.map(({ colour, name }) => Object.values(playerWords({ colour, name: name?.trim() })).map(fold))
  const firsts = names.map((own) => names.findIndex((other) => other.some((name) => own.includes(name))))
  const seat = firsts.findIndex((first, at) => first < at)
  return seat < 0 ? undefined : [firsts[seat], seat]
}

/** For a file or a text, which has names but no seat numbers. */
export function twinProblem(players: readonly Player[]): Problem | undefined {
  const twins = twinSeats(players)
  const name = twins && excerpt(playerWords(players[twins[1]]).en)
  return twins && new Problem('same-name', say(`two players are called "${name}"`, `有兩位玩家都叫「${name}」`))
}

/** A stored game may seat two people called Amy. The second then goes by "Amy (2)". */
export function toldApart(players: readonly Player[]): Player[] {
  const keys = players.map(keyOf)
  const taken = new Set(keys)
  return players.map((player, seat) => {
    if (keys.indexOf(keys[seat]) === seat) return player
    let nth = 2
    while (taken.has(`${keys[seat]} (${nth})`)) nth++
    taken.add(`${keys[seat]} (${nth})`)
    return { ...player, name: `${unguarded(playerWords(player).en)} (${nth})` }
  })
}
