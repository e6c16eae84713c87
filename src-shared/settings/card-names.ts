import { z } from 'zod'
import { COLOUR_WORDS } from '../game/seats'
import { NOUNS, ownNames, type CardNames, type Noun } from '../text/edition'
import { en, say, verbatim, zh, type Language, type Text } from '../text/text'
import { fold } from '../text/typing'
import { standardTokens } from '../words/card-tokens'
import { nounWords, TOKEN_WORDS } from '../words/names'

export const MAX_NAME_CHARACTERS = 20

const name = z.string().trim().max(MAX_NAME_CHARACTERS).optional()
const cardNameSchema = z.looseObject({ en: name, plural: name, 'zh-TW': name })

/** Words that game text gives another meaning. */
const KEYWORDS = new Set(
  [
    'title date player players leader option options card cards note notes plant plants score scores points end round',
    'up down face none no on onto to at target targets hit hits pair pairs pass skip ? animal animals',
    '標題 日期 玩家 起始玩家 先手 選項 牌組 備註 筆記 植物 動物 分數 得分 結束 回合 明 暗 蓋 明牌 暗牌 蓋牌 無 沒有 成對 一對',
    '紅 黃 綠 藍 紫',
    ...[...Object.values(COLOUR_WORDS), ...Object.values(TOKEN_WORDS)].flatMap((words) => Object.values(words)),
  ].flatMap((words) => fold(words).split(' ')),
)
/** These cut a seat's line in two, wherever they stand. */
const SPLITTER = /(?<![a-z])(takes?|took|eats|hand|spent)(?![a-z])|[吃拿]|手牌|已出|出過|已用|用過/

function whyRefused(noun: Noun, typed: string, takenBy: Noun | undefined): Text | undefined {
  const folded = fold(typed)
  const quoted = say(en`“${verbatim(typed)}”`, zh`「${verbatim(typed)}」`)
  if (folded === '' || /\p{Cc}/u.test(typed))
    return say('A name must be one line that can be seen.', '名稱必須是看得見的一行字。')
  if (/\d/.test(folded))
    return say('A name cannot hold digits: they are read as a card’s number.', '名稱不能有數字，會和卡片上的數字混淆。')
  const tokens = standardTokens(folded)
  const isRead = tokens.every(({ words, number, copies, gap }) => words ?? number ?? copies ?? gap)
  const meant = isRead ? tokens.flatMap(({ words = [] }) => words) : []
  const other = takenBy ?? NOUNS.find((each) => each !== noun && meant.includes(each))
  if (other) {
    const card = verbatim(other)
    return say(
      en`${quoted} already means the ${card}.`,
      zh`${quoted}已經是${verbatim(nounWords(other)['zh-TW'])}的名稱了。`,
    )
  }
  const isOwnWord = tokens.length === 1 && meant.includes(noun)
  const keyword = SPLITTER.exec(folded)?.[0] ?? ((isRead && !isOwnWord) || KEYWORDS.has(folded) ? typed : undefined)
  if (keyword === undefined) return undefined
  return say(
    en`“${verbatim(keyword)}” has another meaning when a round is typed.`,
    zh`「${verbatim(keyword)}」在輸入牌局時有別的意思。`,
  )
}

export interface NameFault {
  noun: Noun
  field: Language | 'plural'
  why: Text
}

/** The names that could be taken for another card or for a keyword, and so could not be typed. */
export function nameFaults(names: CardNames): NameFault[] {
  const all = ownNames(names)
  const faults = all.flatMap(({ noun, language, name: typed }): NameFault[] => {
    const twin = all.find((other) => other.noun !== noun && fold(other.name) === fold(typed))
    const why = whyRefused(noun, typed, twin?.noun)
    return why ? [{ noun, field: typed === names[noun]?.[language] ? language : 'plural', why }] : []
  })
  // A name that is refused takes its plural with it.
  return faults.filter(
    ({ noun, field }) => field !== 'plural' || !faults.some((other) => other.noun === noun && other.field === 'en'),
  )
}

const shape = Object.fromEntries(NOUNS.map((noun) => [noun, cardNameSchema.optional()]))

export const cardNamesSchema = z
  .looseObject(shape as Record<Noun, z.ZodOptional<typeof cardNameSchema>>)
  .superRefine((names, context) => {
    for (const { noun, field, why } of nameFaults(names)) {
      const path = names[noun]?.[field] === undefined ? [noun, 'en'] : [noun, field]
      context.addIssue({ code: 'custom', path, input: names[noun], message: why.en, params: { why } })
    }
  })
