import { say } from '../../text/text'

export const SOURCE_CREDIT = say(
  'Rules after a summary by I Play 複合式創意專賣店, posted on ptt.cc. Jungle Brunch is by Luca Bellini and Luca Borsa, published by Giochi Uniti. This app is unofficial.',
  '規則整理自 I Play 複合式創意專賣店發表於批踢踢實業坊（ptt.cc）的規則文。Jungle Brunch 由 Luca Bellini 與 Luca Borsa 設計，Giochi Uniti 出版。本程式為非官方作品。',
)
