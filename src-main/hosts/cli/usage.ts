import type { CommanderError } from 'commander'
import { Problem } from '@shared/text/problem'
import { en, languageOfLocale, LANGUAGES, listOf, say, verbatim, zh, type Language, type Text } from '@shared/text/text'

export const USAGE = 'usage'

/** A mistake on the command line: thrown from anywhere, it exits with status 2. */
export const badUsage = (why: Text): Problem =>
  new Problem(USAGE, say(en`${why} (see --help)`, zh`${why}（用法請見 --help）`))

export const unknownCommand = (word: string): Problem =>
  badUsage(say(`"${word}" is neither a command nor a file`, `「${word}」不是指令，也不是檔案`))

const badValue = (flag: string, wanted: Text, value: string): Problem =>
  badUsage(say(en`${flag} must be ${wanted}, not "${value}"`, zh`${flag} 必須是 ${wanted}，不能是「${value}」`))

/** An option's parser: `.option('--format <name>', help, oneOf('--format', names))`. */
export const oneOf =
  <Value extends string>(flag: string, values: readonly Value[]) =>
  (typed: string): Value => {
    const value = values.find((known) => known.toLowerCase() === typed.toLowerCase())
    if (value !== undefined) return value
    const { en: english } = listOf(values.map(verbatim), 'or')
    throw badValue(flag, say(english, `${values.join('、')} 其中之一`), typed)
  }

/** An option's parser, like `oneOf`. */
export const wholeNumber =
  (flag: string, min: number, max: number = Number.MAX_SAFE_INTEGER) =>
  (typed: string): number => {
    const value = /^-?\d+$/.test(typed) ? Number(typed) : NaN
    if (value >= min && value <= max) return value
    const range =
      max === Number.MAX_SAFE_INTEGER && !(value > max)
        ? say(`a whole number, ${min} or more`, `${min} 以上的整數`)
        : say(`a whole number from ${min} to ${max}`, `${min} 到 ${max} 的整數`)
    throw badValue(flag, range, typed)
  }

/** Commander speaks only English, so its errors are said again from their code and the name that they quote. */
export function usageProblem({ code, message }: CommanderError): Problem {
  const name = /'(.*)'/.exec(message)?.[1] ?? ''
  switch (code) {
    case 'commander.unknownCommand':
      return unknownCommand(name)
    case 'commander.unknownOption':
      return badUsage(say(`unknown option ${name}`, `不認得的選項 ${name}`))
    case 'commander.missingArgument':
      return badUsage(say(`<${name}> is missing`, `少了 <${name}>`))
    case 'commander.optionMissingArgument':
      return badUsage(say(`${name} needs a value`, `${name} 後面要接一個值`))
    case 'commander.missingMandatoryOptionValue':
      return badUsage(say(`${name} is required`, `必須指定 ${name}`))
    case 'commander.excessArguments':
      return badUsage(say(`too many arguments for ${name}`, `${name} 的參數太多`))
    default:
      return badUsage(verbatim(message.replace(/^error: /, '')))
  }
}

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
