import { PLANT_KINDS, QUALITIES, SPECIES, type PlantKind, type Quality, type Species } from '../game/cards'
import { fold, NUMBER, numberOf } from '../text/typing'

export type CardWord = Species | PlantKind | Quality | 'meat'

/** Besides the English name, its plural and any start of it. */
export const OTHER_NAMES: Readonly<Record<CardWord, string>> = {
  elephant: '大象 象',
  buffalo: '水牛 牛 buffaloes',
  monkey: '猴子 猴',
  warthog: '疣豬 山豬 野豬 豬 疣猪 山猪 野猪 猪',
  tiger: '老虎 虎',
  vulture: '禿鷹 禿鷲 兀鷹 鷹 秃鹰 秃鹫',
  bat: '蝙蝠 蝠',
  snake: '蛇',
  cub: '幼幼 幼獸 幼崽 幼',
  grass: '青草 草',
  banana: '香蕉 蕉',
  nut: '核果 核桃 堅果 坚果 核',
  normal: '普通 一般',
  withered: '枯萎 枯',
  harvest: '豐收 丰收 豐',
  meat: '肉量 肉',
}

const NAMES = new Map(
  (Object.keys(OTHER_NAMES) as CardWord[]).flatMap((word) =>
    [word, `${word}s`, ...OTHER_NAMES[word].split(' ')].map((name) => [name, word] as const),
  ),
)
const SHORTENED: readonly CardWord[] = [...SPECIES, ...PLANT_KINDS, ...QUALITIES.filter((word) => word !== 'normal')]
const ANY_NAME = [...NAMES.keys()].sort((a, b) => b.length - a.length).join('|')
const NAME = new RegExp(ANY_NAME, 'g')
const ONLY_NAMES = new RegExp(`^(?:${ANY_NAME})+$`)

const TOKEN = new RegExp(
  [
    `(?<gap>[,、;:+&/|。.和與跟及]|and(?![a-z]))`,
    `[x×*] ?(?<copies>[1-9]\\d?)(?!\\d)`,
    `(?<count>[1-9]\\d?(?= ?[x×*](?! ?\\d))|(?:[1-9]\\d?|[一兩二三四五六七八九])(?= ?[張张])) ?[x×*張张]`,
    `(?<number>${NUMBER})`,
    `(?<word>[a-z]+|${ANY_NAME})`,
    `(?<filler>[ ()[\\]「」『』【】“”„"'_#–—−\\-卡牌的點分號])`,
    '[^]',
  ].join('|'),
  'gu',
)

/** One of: a word with all that it may mean, a number, `×2`, a gap between cards, or none of them. */
export interface Token {
  text: string
  words?: CardWord[]
  number?: number
  copies?: number
  /** The copies are of the card that follows: `2x grass 4`, `兩張草4`. */
  leads?: boolean
  gap?: boolean
}

function wordTokens(text: string): Token[] {
  const named = NAMES.get(text)
  const words = named ? [named] : SHORTENED.filter((word) => word.startsWith(text))
  if (words.length > 0) return [{ text, words }]
  return ONLY_NAMES.test(text) ? (text.match(NAME) ?? []).flatMap(wordTokens) : [{ text }]
}

/** Each token's text keeps the spaces and brackets after it, so that a run of them can be quoted as typed. */
export function cardTokens(typed: string): Token[] {
  const tokens: Token[] = []
  const folded = fold(typed)
  for (const { 0: text, index, groups = {} } of folded.matchAll(TOKEN)) {
    if (groups.word) tokens.push(...wordTokens(text))
    else if (groups.number) tokens.push({ text, number: numberOf(text) })
    else if (groups.copies) tokens.push({ text, copies: Number(groups.copies) })
    else if (groups.count) {
      const leads = !/[張张]$/.test(text) || /\p{L}/u.test(folded.charAt(index + text.length))
      tokens.push({ text, copies: numberOf(groups.count.replace('兩', '二')), leads })
    } else if (!groups.filler) tokens.push({ text, gap: Boolean(groups.gap) })
    else if (tokens.length > 0) tokens[tokens.length - 1].text += text
  }
  return tokens
}
