import { Playouts, shareOfWin } from './playouts'
import type { Budget } from './search'
import type { View } from './view'

/** Each seat's chance of winning: its share of `samples` games played out from the view. */
export function chancesOf({ view, seed, samples }: Budget & { view: View }): number[] {
  const games = view.ask === 'over' ? 1 : samples
  const playouts = new Playouts(view, seed)
  const wins = view.points.map(() => 0)
  for (let game = 0; game < games; game++) {
    const end = playouts.playGame(playouts.nextDeal())
    for (let seat = 0; seat < wins.length; seat++) wins[seat] += shareOfWin(end, seat)
  }
  return wins.map((won) => won / games)
}
