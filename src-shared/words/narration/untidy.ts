import type { FoodCard } from '../../game/cards'
import { en, say, sentences, zh } from '../../text/text'
import { cardList, type Narrators } from './cast'

const sameFood = (a: FoodCard[], b: FoodCard[]): boolean => {
  const names = (food: FoodCard[]) => food.map((card) => cardList([card]).en).sort()
  return names(a).join() === names(b).join()
}

export const UNTIDY_NARRATORS = {
  gap: ({ from, to }) => {
    if (to < from) return say('The table is laid out afresh, as it was remembered.', '照玩家記得的樣子重新擺好桌面。')
    return from === to
      ? say(`Round ${from} was not recorded.`, `第 ${from} 回合沒有記錄。`)
      : say(`Rounds ${from} to ${to} were not recorded.`, `第 ${from} 到 ${to} 回合沒有記錄。`)
  },

  'play-unknown': ({ seat }, { who }) =>
    say(
      en`${who(seat)} lays two cards. The face-up one is not known.`,
      zh`${who(seat)}出了兩張牌，不知道明牌是哪一張。`,
    ),

  misplay: ({ ruled, played, ruledLeader, leader }, { who }) =>
    sentences(
      say('The table played this round differently.', '這回合實際的玩法和規則不同。'),
      ...played.map(
        (food, seat) =>
          !sameFood(food, ruled[seat]) &&
          say(
            en`${who(seat)} got ${cardList(food)}; by the rules, ${cardList(ruled[seat])}.`,
            zh`${who(seat)}：實際是${cardList(food)}，照規則是${cardList(ruled[seat])}。`,
          ),
      ),
      leader !== ruledLeader &&
        say(
          en`${who(leader)} led next; by the rules, ${who(ruledLeader)}.`,
          zh`接著由${who(leader)}先出牌，照規則是${who(ruledLeader)}。`,
        ),
    ),

  misfit: ({ why }) =>
    say(en`A recorded move does not fit, and is skipped: ${why}.`, zh`有一個記錄的動作對不上，先跳過：${why}。`),
} satisfies Partial<Narrators>
