// Writes the rules pages of the docs from the app's own rulebook.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RULES_PAGES, rulesMarkdown } from '../src-shared/words/rulebook/markdown'
import { LANGUAGES } from '../src-shared/text/text'

for (const language of LANGUAGES)
  writeFileSync(join(__dirname, '../docs', RULES_PAGES[language]), rulesMarkdown(language))
