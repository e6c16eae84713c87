import { LANGUAGES, languageOfLocale, type Language } from '@shared/text/text'
import { oneOf } from './usage'

export const systemLanguage = (): Language => languageOfLocale(Intl.DateTimeFormat().resolvedOptions().locale)

/** Also takes `zh`, `zh_TW` and `en-US`. */
export function parseLanguage(typed: string): Language {
  return /^(en|zh)([-_]|$)/i.test(typed) ? languageOfLocale(typed) : oneOf('--lang', LANGUAGES)(typed)
}

/** Read ahead of the parser, because its help and its errors already need the language. */
export function languageAskedFor(args: readonly string[]): Language | undefined {
  let language: Language | undefined
  for (let at = 0; at < args.length && args[at] !== '--'; at++) {
    const typed = args[at] === '--lang' ? args[at + 1] : /^--lang=(.*)/.exec(args[at])?.[1]
    if (typed !== undefined) language = parseLanguage(typed)
  }
  return language
}
