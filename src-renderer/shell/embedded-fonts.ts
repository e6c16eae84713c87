import { base64Of } from './files'

/** Whether a rule's `unicode-range` holds any of these characters. */
function covers({ style }: CSSFontFaceRule, points: readonly number[]): boolean {
  const ranges = style.getPropertyValue('unicode-range').match(/[\da-f]+(-[\da-f]+)?/gi) ?? ['0-10ffff']
  return ranges.some((range) => {
    const [from, to = from] = range.split('-').map((hex) => parseInt(hex, 16))
    return points.some((point) => point >= from && point <= to)
  })
}

async function rewritten(rule: CSSFontFaceRule, embed: boolean): Promise<string> {
  const [, file] = /url\("(.*?)"\)/.exec(rule.cssText) ?? []
  const { href } = new URL(file, rule.parentStyleSheet?.href ?? location.href)
  const source = embed ? `data:font/woff2;base64,${await base64Of(await (await fetch(href)).blob())}` : href
  return rule.cssText.replace(/src:[^;]*/, () => `src: url("${source}")`)
}

/** The app's `@font-face` rules that a text needs, for another document. `embed` puts the files themselves in. */
export async function fontRules(text: string, embed: boolean): Promise<string> {
  const points = [...new Set(text)].map((letter) => letter.codePointAt(0) ?? 0)
  const needed = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule): rule is CSSFontFaceRule => rule instanceof CSSFontFaceRule && covers(rule, points))
  return (await Promise.all(needed.map((rule) => rewritten(rule, embed)))).join('\n')
}
