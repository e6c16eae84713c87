import { html, Markup } from '@shared/text/html'
import type { Language, Text } from '@shared/text/text'

export { Markup }

type Part = Markup | Text | string | number | false | undefined | readonly Part[]
type Plain = Parameters<typeof html>[1]
export type Html = (strings: TemplateStringsArray, ...parts: Part[]) => Markup

/** The `html` tag for pages in one language: it takes `Text` too, and leaves out the templates' indentation. */
export function htmlIn(language: Language): Html {
  const spoken = (part: Part): Plain => {
    if (Array.isArray(part)) return part.map(spoken)
    return typeof part === 'object' && 'en' in part ? part[language] : (part as Plain)
  }
  return (strings, ...parts) =>
    html(
      Object.assign(
        strings.map((piece) => piece.replace(/\s*\n\s*/g, ' ')),
        { raw: strings.raw },
      ),
      ...parts.map(spoken),
    )
}
