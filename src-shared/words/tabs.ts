import { say } from '../text/text'

/** The main screens by path, as the top bar and the menus list them. */
export const TAB_TITLES = {
  '/learn': say('Learn', '學習'),
  '/play': say('Play', '對戰'),
  '/games': say('Games', '牌局'),
  '/referee': say('Referee', '裁判'),
  '/teach': say('Teach', '教學'),
  '/rules': say('Rules', '規則'),
}
