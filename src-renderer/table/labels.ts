import { FATE_WORDS, TABLE_WORDS } from '@shared/picture/art/words'
import { animalName, isHidden, isPlant, plantName, type Card } from '@shared/game/cards'
import { cardWords } from '@shared/words/names'
import type { Frame } from '@shared/game/frame'
import type { CardSpot } from '@shared/picture/layout'
import { badgeLabel, type Badge, type TableView } from '@shared/picture/layout/scene/view'
import { playerWords, type Player } from '@shared/game/seats'
import { en, plural, say, verbatim, zh, type Language, type Text } from '@shared/text/text'
import { shown } from '@shared/text/edition'

// What a screen reader says for each part of the picture.

type Part = Text | false | undefined

const TONE_WORDS: Record<Badge['tone'], Text> = {
  selected: say('selected', '已選取'),
  right: say('right', '正確'),
  wrong: say('wrong', '不對'),
  hint: say('hint', '提示'),
}

const joined = (parts: Part[], language: Language): string =>
  parts.flatMap((part) => (part ? [shown(part, language)] : [])).join(language === 'en' ? ', ' : '，')

/** The name that files use. A card back has none. */
export const nameOf = (card: Card): string | undefined =>
  isHidden(card) ? undefined : isPlant(card) ? plantName(card) : animalName(card, [])

function owned(card: Card, players: readonly Player[]): Text {
  if (isPlant(card)) return cardWords(card)
  const owner = playerWords(players[card.owner])
  const name = isHidden(card) ? say('hidden card', '暗牌') : cardWords(card)
  return say(en`${owner}’s ${name}`, zh`${owner}的${name}`)
}

function whereabouts({ zone, seat = 0, laid, card, role, next }: CardSpot, { frame, players }: TableView): Part[] {
  if (zone === 'hand') return [say('in hand', '手牌')]
  if (zone === 'food') {
    const eater = playerWords(players[seat])
    return [say(en`in ${eater}’s food pile`, zh`在${eater}的食物堆`)]
  }
  if (!laid) return []
  const { faceDown, strength, paired, landedOn, fate } = laid
  const turn = frame.queue.findIndex((animal) => animal.card.key === card.key)
  const perch = landedOn && frame.seats[landedOn.seat][landedOn.side]
  const host = perch && owned(perch.card, players)
  return [
    turn >= 0 && say(`number ${turn + 1} in the feeding queue`, `覓食順序第 ${turn + 1} 位`),
    role === 'actor' && say('its turn', '輪到牠'),
    next && TABLE_WORDS.next,
    faceDown && say('face down', '蓋著'),
    paired && TABLE_WORDS.pair,
    strength !== undefined && say(`strength now ${strength}`, `強壯程度現在是 ${strength}`),
    host && say(en`on ${host}`, zh`停在${host}身上`),
    fate !== 'waiting' && FATE_WORDS[fate],
  ]
}

export function cardLabel(spot: CardSpot, view: TableView): string {
  const { card } = spot
  const badge = view.badges?.[card.key]
  const note = badge && badgeLabel(badge, view.language)
  return joined(
    [
      owned(card, view.players),
      'meat' in card && card.meat !== undefined && say(`meat ${card.meat}`, `肉 ${card.meat} 分`),
      ...whereabouts(spot, view),
      view.pickable?.includes(card.key) && say('can be chosen', '可以選'),
      badge && TONE_WORDS[badge.tone],
      note ? verbatim(note) : undefined,
    ],
    view.language,
  )
}

export function seatLabel(seat: number, { frame, players, language }: TableView): string {
  const { points, food, deck } = frame.seats[seat]
  return joined(
    [
      playerWords(players[seat]),
      frame.mayBeLower
        ? say(`${plural(points, 'point')} in the rounds on record`, `有記錄的回合共 ${points} 分`)
        : frame.partialScores
          ? say(`at least ${plural(points, 'point')}`, `至少 ${points} 分`)
          : say(plural(points, 'point'), `${points} 分`),
      say(plural(food.length, 'food card'), `${food.length} 張食物`),
      say(`${deck} left to draw`, `牌堆剩 ${deck} 張`),
      frame.leader === seat && say('holds the leader card', '持有領袖卡'),
      frame.forager === seat && say('holds the forage card', '持有覓食卡'),
      frame.winners?.includes(seat) && TABLE_WORDS.winner,
    ],
    language,
  )
}

export const plantDeckLabel = ({ plantDeck }: Frame): Text =>
  plantDeck === undefined
    ? say('Plant deck', '植物牌堆')
    : say(`Plant deck, ${plural(plantDeck, 'card')}`, `植物牌堆，剩 ${plantDeck} 張`)
