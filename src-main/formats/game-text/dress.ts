// What chat programs, forums, word processors and spreadsheets put round a line, and how to take it off.

// eslint-disable-next-line no-control-regex -- a post copied from PTT keeps its colours
const CONTROLS = /\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f]/g
const FORMATS =
  'b|i|u|s|p|br|hr|code|pre|tt|quote|blockquote|spoiler|o|c|list|ul|ol|li|size|colou?r|font|center|left|indent|strong|em|span|div|h[1-6]|table|tbody|tr|td|th|\\*'
const TAGS = new RegExp(
  `\\[/?(?:${FORMATS})(?:=[^\\]]{0,80})?\\]|</?(?:${FORMATS})(?: [a-z]+=[^>]{0,200})? ?/?>|^(?:\`{3}|~{3})\\w*$`,
  'gi',
)
const CELL_END = /\[\/t[dh]\]|<\/t[dh]>/gi
const EMPHASIS = /\*{2,3}|_{2,3}|`+|(?<![\p{L}\p{N}])[*_](?=\p{L})|(?<=[\p{L}\p{N}:：])[*_](?![\p{L}\p{N}]| \d)/gu
/** Word keeps the arrows that it makes of `-->` and `==>` in a font of its own. */
const WORD_ARROWS = /(?<=\S\s{0,3})[\uf0e0\uf0e8\uf0f0]|(?<=(?:bat|蝙蝠) ?)[àè](?= )/gi
const BULLET =
  /^(?:[^\p{L}\p{N}("“「（【[]|[①-⑳]|\[[ x]\]|[(（]?(?:\d\d?|[a-z]|[ivx]{2,4}|[一二三四五六七八九])[.)）、．](?!\d)|(?:\d\d?|o)\t)+/iu

const DAY = String.raw`\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?`
const TIME = String.raw`(?:[上下]午|晚上)? ?\d\d?[:：]\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?`
const STAMP = new RegExp(`^[[(]?(?:${DAY},?\\s)?${TIME}(?:,?\\s${DAY})?[\\])]?\\s*(?:-\\s)?`, 'i')
const SENDER = /^(?:<[^>]{1,40}>|[^:：\t]{1,40}(?:\t|[:：]))\s*/

export const withoutControls = (text: string): string => text.replace(CONTROLS, '')

/** A row of cells as a line: the first is its label. */
function joinCells(text: string): string {
  const [label = '', ...cells] = text
    .split(/[\t|｜]/)
    .map((cell) => cell.trim())
    .filter(Boolean)
  if (cells.length === 0) return label
  const joint = /[:：]$/.test(label) || /^[:：]/.test(cells[0]) ? ' ' : /[:：]/.test(label) ? ', ' : ': '
  return label + joint + cells.join(', ')
}

export const withoutMarkup = (text: string): string =>
  text
    .replace(CELL_END, '\t')
    .replace(TAGS, '')
    .replace(/&nbsp;/g, ' ')
    .replace(/&gt;/g, '>')
    .replace(EMPHASIS, '')
    .replace(WORD_ARROWS, '>')
    .trim()

/** Without markup, a bullet, the quotes of a spreadsheet's cell, or brackets round the label. */
export const undressed = (text: string): string =>
  joinCells(withoutMarkup(text).replace(BULLET, ''))
    .replace(/^"(.*)"[,;]*$/, (whole, inner: string) => (inner.includes('"') ? whole : inner))
    .replace(/^["“「【[]([^"”」】\]]{1,100})["”」】\]]\s*[:：,;]?/, (_, label: string) =>
      /[:：]/.test(label) ? label : `${label}:`,
    )

/**
 * The ways to read a line, the most literal first. A name can look like dress, and in a chat the sender can be the seat,
 * so which is meant is left to whoever knows the players.
 */
export function readingsOf(typed: string): string[] {
  const message = typed.replace(STAMP, '')
  const bodies = message === typed ? [] : [message.replace(/^\S+\s/, ''), message.replace(SENDER, '')]
  return [...new Set([typed, ...[message, ...bodies].map(undressed)])].filter(Boolean)
}
