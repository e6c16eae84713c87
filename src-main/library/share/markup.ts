import type { Language, Text } from '@shared/text'

/** HTML that we wrote. Anything else put into a template is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | Text | string | number | false | undefined | readonly Part[]
export type Html = (strings: TemplateStringsArray, ...parts: Part[]) => Markup

const escaped = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** The template tag for pages in one language. */
export function htmlIn(language: Language): Html {
  const sourceOf = (part: Part): string => {
    if (part === false || part === undefined) return ''
    if (part instanceof Markup) return part.source
    if (Array.isArray(part)) return part.map(sourceOf).join('')
    return escaped(typeof part === 'object' ? (part as Text)[language] : String(part))
  }
  return (strings, ...parts) =>
    new Markup(strings.map((piece, at) => piece.replace(/\s*\n\s*/g, ' ') + sourceOf(parts[at])).join(''))
}
