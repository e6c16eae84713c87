import { codePointsOf, covers } from '@shared/text/unicode-range'
import { base64Of } from './files'

async function rewritten(rule: CSSFontFaceRule, embed: boolean): Promise<string> {
  const [, file] = /url\("(.*?)"\)/.exec(rule.cssText) ?? []
  const { href } = new URL(file, rule.parentStyleSheet?.href ?? location.href)
  const source = embed ? `data:font/woff2;base64,${await base64Of(await (await fetch(href)).blob())}` : href
  return rule.cssText.replace(/src:[^;]*/, () => `src: url("${source}")`)
}

/** The app's `@font-face` rules that a text needs, for another document. `embed` puts the files themselves in. */
export async function fontRules(text: string, embed: boolean): Promise<string> {
  const points = codePointsOf(text)
  const needed = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter(
      (rule): rule is CSSFontFaceRule =>
        rule instanceof CSSFontFaceRule && covers(rule.style.getPropertyValue('unicode-range'), points),
    )
  return (await Promise.all(needed.map((rule) => rewritten(rule, embed)))).join('\n')
}
