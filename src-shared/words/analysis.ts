import { playerWords, type Player } from '../game/seats'
import type { Analysis, LikelyCards, RankedOption } from '../record/analysis'
import { isSetback, MARGIN } from '../record/review'
import { en, say, zh, type Text } from '../text/text'
import { cardWords } from './names'
import { percent, reasonWords } from './review'

export const UNKNOWN_HAND_WORDS = say(
  'The hand is not wholly known, so each play is rated as if its two cards were held.',
  '手牌沒有填齊，所以每種出法都假設手上有那兩張牌。',
)

export function decisionWords({ seat, by }: Pick<Analysis, 'seat' | 'by'>, players: readonly Player[]): Text {
  const who = playerWords(players[seat])
  return by
    ? say(en`${who} chooses for the ${cardWords(by)}`, zh`輪到${who}替${cardWords(by)}做選擇`)
    : say(en`${who} to play`, zh`輪到${who}出牌`)
}

export const chanceWithMargin = ({ chance, chanceError }: RankedOption): string =>
  `${percent(chance, 1)} ± ${percent(MARGIN * chanceError, 1)}`

/** One sentence: what goes wrong with a faulty option, or else what most sets it apart. */
export function optionReason(
  { seat }: Analysis,
  { isFaulty, reasons }: RankedOption,
  players: readonly Player[],
): Text {
  const harm = isFaulty ? reasons.find((reason) => isSetback(reason) === (reason.seat === seat)) : undefined
  const reason = harm ?? reasons.at(0)
  return reason
    ? reasonWords(reason, seat, players)
    : say('Nothing in this round sets it apart.', '這回合的結果和其他選擇差不多。')
}

export function likelyWords({ seat, side }: LikelyCards, players: readonly Player[]): Text {
  const who = playerWords(players[seat])
  return side === 'down'
    ? say(en`${who}’s face-down card`, zh`${who}的暗牌`)
    : say(en`${who}’s face-up card`, zh`${who}的明牌`)
}
