import { playerWords, type Player, type Side } from '@shared/game/seats'
import { en, say, zh, type Text } from '@shared/text/text'

export const SIDE_WORDS: Readonly<Record<Side, Text>> = { up: say('face up', '明牌'), down: say('face down', '暗牌') }

const PLACE_WORDS = {
  up: say('face-up card', '明牌'),
  down: say('face-down card', '暗牌'),
  hand: say('hand', '手牌'),
}

export const placeWords = (player: Player, side: Side | 'hand'): Text =>
  say(en`${playerWords(player)}’s ${PLACE_WORDS[side]}`, zh`${playerWords(player)}的${PLACE_WORDS[side]}`)
