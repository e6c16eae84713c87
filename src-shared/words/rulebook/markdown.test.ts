import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { LANGUAGES } from '../../text/text'
import { RULES_PAGES, rulesMarkdown } from './markdown'

it.each(LANGUAGES)('the docs have the current rules in %s: if not, run `npm run docs:rules`', (language) => {
  expect(readFileSync(join(__dirname, '../../../docs', RULES_PAGES[language]), 'utf8')).toBe(rulesMarkdown(language))
})
