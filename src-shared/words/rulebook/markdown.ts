import { KIND_WORDS, QUALITY_WORDS, SPECIES_WORDS } from '../names'
import { animalFaces, STAND_INS } from '../../game/card-set'
import { PLANT_KINDS, QUALITIES, SPECIES } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import { DEFAULT_OPTIONS, OPTION_NAMES, OPTION_VALUES } from '../../game/options'
import { LANGUAGE_NAMES, LANGUAGES, say, type Language, type Text } from '../../text/text'
import { asidesOn, RULEBOOK, SECTIONS, SOURCE_CREDIT, STAND_IN_NOTICE } from '.'
import { optionWords } from './options'

export const RULES_PAGES: Readonly<Record<Language, string>> = { en: 'rules.md', 'zh-TW': 'rules.zh-TW.md' }

const INTRODUCTION = say(
  'These are the rules as the app plays them. Each has a permanent id, which steps cite and notes link to. “Our ruling” marks what we decided where our source is silent.',
  '以下是程式實際採用的規則。每條規則都有固定的代號，供步驟引用、筆記連結。「我們的裁定」是規則來源沒有說明、由我們決定的部分。',
)

type Cell = Text | string | number

/** The whole book as a page of the docs. */
export function rulesMarkdown(language: Language): string {
  const t = (cell: Cell): string => (typeof cell === 'object' ? cell[language] : String(cell))
  const table = (head: Cell[], rows: Cell[][]): string =>
    [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(t).join(' | ')} |`).join('\n')
  const labelled = (label: Text, words: string): string => `> **${t(label)}**${t(say(': ', '：'))}${words}`

  function clause(id: ClauseId): string[] {
    const { title, text } = RULEBOOK[id]
    return [
      `### ${t(title)} (\`${id}\`)`,
      t(text),
      ...asidesOn(id, DEFAULT_OPTIONS).map(({ mark, text, option }) =>
        labelled(mark, t(text) + (option ? ` (\`${option}\`)` : '')),
      ),
    ]
  }

  const animals = SPECIES.map((species) => {
    const faces = animalFaces(STAND_INS).filter((face) => face.species === species)
    const printed = (number: 'strength' | 'meat') => faces.flatMap((face) => face[number] ?? []).join(' ')
    return [SPECIES_WORDS[species], faces.length, printed('strength'), printed('meat')]
  })
  const plants = PLANT_KINDS.map((kind) => [
    KIND_WORDS[kind],
    ...QUALITIES.map((quality) => STAND_INS[kind][quality].join(' ')),
  ])
  const options = OPTION_NAMES.flatMap((name) =>
    OPTION_VALUES[name].map((value) => [`\`${name}\``, `\`${value}\``, optionWords(name, value)]),
  )
  const others = LANGUAGES.filter((other) => other !== language)

  const blocks = [
    '<!-- Written by `npm run docs:rules` from src-shared/words/rulebook. -->',
    `# ${t(say('The rules', '遊戲規則'))}`,
    others.map((other) => `[${LANGUAGE_NAMES[other]}](${RULES_PAGES[other]})`).join(' · '),
    t(INTRODUCTION),
    `## ${t(say('The cards', '卡片'))}`,
    t(STAND_IN_NOTICE),
    table(
      [say('Animal', '動物'), say('In each colour', '每色張數'), say('Strength', '強壯程度'), say('Meat', '肉')],
      animals,
    ),
    table([say('Plant’s points', '植物的分數'), ...QUALITIES.map((quality) => QUALITY_WORDS[quality])], plants),
    ...SECTIONS.flatMap(({ title, clauses }) => [`## ${t(title)}`, ...clauses.flatMap(clause)]),
    `## ${t(say('Options', '選項'))}`,
    t(
      say(
        'A game records its options. The first value of each is the default.',
        '每場牌局都會記下它的選項，各選項的第一個值是預設值。',
      ),
    ),
    table([say('Option', '選項'), say('Value', '值'), say('Meaning', '意思')], options),
    `## ${t(say('Source', '來源'))}`,
    t(SOURCE_CREDIT),
  ]
  return `${blocks.join('\n\n')}\n`
}
