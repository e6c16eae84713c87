import { FileCode, FileText, Globe, Image, Images, Printer } from '@lucide/vue'
import type { Component } from 'vue'
import { say, type Text } from '@shared/text/text'

export type ShareKind = 'html' | 'step' | 'round' | 'pdf' | 'text' | 'jbrunch'

export const SHARE_KINDS: Readonly<Record<ShareKind, { icon: Component; title: Text; about: Text }>> = {
  html: {
    icon: Globe,
    title: say('Web page', '網頁'),
    about: say(
      'One file that steps through the game, with its pictures, rules and notes. It opens in any browser, on a phone too, with no app and no network.',
      '一個檔案就能一步步重播牌局，附圖片、規則和筆記。任何瀏覽器都能開，手機也可以，不用安裝也不用網路。',
    ),
  },
  step: {
    icon: Image,
    title: say('Picture of this step', '這一步的圖片'),
    about: say('The table, what happened and the rule.', '桌面、發生的事和那條規則。'),
  },
  round: {
    icon: Images,
    title: say('Picture of this round', '這回合的圖片'),
    about: say('The revealed cards, and how the round went.', '翻開的牌和這回合的經過。'),
  },
  pdf: {
    icon: Printer,
    title: say('PDF report', 'PDF 報告'),
    about: say(
      'Every round on A4, with the notes, the rules that applied, and the review if the game has one.',
      'A4 版面，列出每個回合、筆記和用到的規則；覆盤過的話，結果也會附上。',
    ),
  },
  text: {
    icon: FileText,
    title: say('Game text', '文字牌譜'),
    about: say('The moves in words, to paste into a chat or a forum.', '牌局的文字紀錄，可以貼到聊天室或論壇。'),
  },
  jbrunch: {
    icon: FileCode,
    title: say('Replay file', '牌局檔'),
    about: say(
      'For somebody else who has Jungle Brunch: the whole game, with its branches and notes.',
      '給也有 Jungle Brunch 的人：完整的牌局，包含分支和筆記。',
    ),
  },
}
