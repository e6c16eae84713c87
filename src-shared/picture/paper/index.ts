import { say, type Text } from '../../text/text'
import { CRIB_TITLE, cribSheet } from './crib-sheet'
import type { Printout } from './page'
import { PHONE_SIZE, phoneAid } from './phone-aid'
import { AID_TITLE, playerAid } from './player-aid'
import { SCORE_TITLE, scoreSheet } from './score-sheet'
import { TABLE_CARD_TITLE, tableCard } from './table-card'

export interface Paper {
  id: string
  title: Text
  about: Text
  format: 'pdf' | 'png'
  /** Of one page, in CSS pixels. */
  size: { width: number; height: number }
  make: Printout
}

const UPRIGHT = { width: 794, height: 1123 }
const SIDEWAYS = { width: UPRIGHT.height, height: UPRIGHT.width }

export const PAPERS: readonly Paper[] = [
  {
    id: 'player-aid',
    title: AID_TITLE,
    about: say('One A4 page for each table.', 'A4 一頁，每桌放一張。'),
    format: 'pdf',
    size: UPRIGHT,
    make: playerAid,
  },
  {
    id: 'crib-sheet',
    title: CRIB_TITLE,
    about: say('Your script, on both sides of an A4.', '店裡的講稿，A4 雙面。'),
    format: 'pdf',
    size: UPRIGHT,
    make: cribSheet,
  },
  {
    id: 'score-sheet',
    title: SCORE_TITLE,
    about: say('Jot a game down, and enter it later.', '邊玩邊記，之後再輸入。'),
    format: 'pdf',
    size: SIDEWAYS,
    make: scoreSheet,
  },
  {
    id: 'phone-aid',
    title: say('Aid for a phone', '手機版提示卡'),
    about: say('A picture to send to customers.', '可以傳給客人的圖片。'),
    format: 'png',
    size: PHONE_SIZE,
    make: phoneAid,
  },
]

/** With no address, the cards have an empty place for the code. */
export const tableCardPaper = (url: string | undefined, onWifi: boolean): Paper => ({
  id: 'table-card',
  title: TABLE_CARD_TITLE,
  about: say('A QR code that opens the pocket edition.', '掃描 QR 碼就能開啟口袋版。'),
  format: 'pdf',
  size: UPRIGHT,
  make: (_setup, language) => tableCard(url, onWifi, language),
})
