import { unguarded } from './edition'

/** Markup of our own, which `html` puts in as it is. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[]

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source
  if (typeof part === 'object') return part.map(sourceOf).join('')
  if (part === false || part === undefined) return ''
  return unguarded(String(part))
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** A template tag in which every string stays text. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(strings.reduce((out, piece, i) => out + sourceOf(parts[i - 1]) + piece))

export const codePointsOf = (text: string): number[] => [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0)

/** Whether a font's `unicode-range` holds any of these characters. */
export function covers(unicodeRange: string, points: readonly number[]): boolean {
  const ranges = unicodeRange.match(/[\da-f]+(-[\da-f]+)?/gi) ?? ['0-10ffff']
  return ranges.some((range) => {
    const [from, to = from] = range.split('-').map((hex) => parseInt(hex, 16))
    return points.some((point) => point >= from && point <= to)
  })
}
