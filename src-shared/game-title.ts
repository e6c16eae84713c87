import { playerWords, type Player } from './seats'
import { listOf, type Text } from './text'

/** A game without a title goes by its players. */
export const gameTitle = ({ title, players }: { title?: Text; players: readonly Player[] }): Text =>
  title ?? listOf(players.map(playerWords))
