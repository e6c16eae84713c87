import { say, type Text } from '../text/text'

/** From the weakest to the strongest. Records and `simulate --bots` use these names. */
export const BOT_NAMES = ['random', 'greedy', 'strong'] as const
export type BotName = (typeof BOT_NAMES)[number]

export const isBotName = (name: string | undefined): name is BotName => BOT_NAMES.some((known) => known === name)

export const BOT_WORDS: Readonly<Record<BotName, { name: Text; about: Text }>> = {
  random: {
    name: say('Easy bot', '簡單電腦'),
    about: say('Lays any two cards.', '隨便出兩張牌。'),
  },
  greedy: {
    name: say('Greedy bot', '貪吃電腦'),
    about: say('Goes for the most points this round.', '只求這回合拿最多分。'),
  },
  strong: {
    name: say('Strong bot', '高手電腦'),
    about: say('Thinks ahead to the end of the game.', '會一路算到遊戲結束。'),
  },
}
