import { Problem } from '../text/problem'
import { playerWords, type Player } from '../game/seats'
import { say } from '../text/text'
import { excerpt, fold } from '../text/typing'

const keyOf = (player: Player): string => fold(playerWords(player).en)

/** Why these players cannot be told apart, if two have one name. */
export function twinProblem(players: readonly Player[]): Problem | undefined {
  const keys = players.map(keyOf)
  const twin = players.find((_, seat) => keys.indexOf(keys[seat]) < seat)
  if (!twin) return undefined
  const name = excerpt(playerWords(twin).en)
  return new Problem('same-name', say(`two players are called "${name}"`, `有兩位玩家都叫「${name}」`))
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
    return { ...player, name: `${playerWords(player).en} (${nth})` }
  })
}
