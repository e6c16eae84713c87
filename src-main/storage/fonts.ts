import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { codePointsOf, covers } from '@shared/text/html'
import { SPARE_CHINESE } from '../export/styles'

/** The window's own fonts, beside the built main process. */
const ASSETS = join(__dirname, '../renderer/assets')

function builtRules(): string[] {
  const sheets = existsSync(ASSETS) ? readdirSync(ASSETS).filter((name) => /^index.*\.css$/.test(name)) : []
  return sheets.flatMap((name) => readFileSync(join(ASSETS, name), 'utf8').match(/@font-face\s*\{[^}]*\}/g) ?? [])
}

/** `@font-face` rules that hold the slices of our fonts that a text needs, so that it reads on a device with none. */
export function fontsFor(text: string): string {
  const points = codePointsOf(text)
  const embedded = builtRules().flatMap((rule) => {
    const file = /[\w-]+\.woff2/.exec(rule)?.[0]
    const isChinese = rule.includes('Noto Sans TC')
    const needed = isChinese ? points.filter((point) => point >= 0x2e80) : points
    const range = /unicode-range:([^;}]*)/.exec(rule)?.[1] ?? ''
    if (!file || (isChinese && !/font-weight:\s*400/.test(rule)) || !covers(range, needed)) return []
    const source = `src:url(data:font/woff2;base64,${readFileSync(join(ASSETS, file), 'base64')})`
    return [rule.replace('Noto Sans TC', SPARE_CHINESE).replace(/src:[^;}]*/, source)]
  })
  return embedded.join('\n')
}
