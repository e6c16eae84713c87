import { parse, printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser'
import { Problem } from '@shared/text/problem'
import { en, say, zh, type Text } from '@shared/text/text'

export const MAX_JSON_DEPTH = 64

/** Small values cost far more in memory than in a file. */
export const MAX_JSON_VALUES = 3_000_000

export type JsonPath = readonly PropertyKey[]

export interface JsonSource {
  text: string
  /** The line of the input on which `text` starts. */
  firstLine?: number
  /** Only for input that is never saved back, since comments would be lost. */
  comments?: boolean
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const ENDS_EARLY = say('it ends too soon, and may have been cut off', '內容突然結束，可能被截斷了')
const BAD_ESCAPE = say('a backslash is not followed by a valid escape', '反斜線後面的跳脫字元不正確')
const CAUSES: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, Text>>> = {
  CommaExpected: say('a comma is missing', '少了逗號'),
  ColonExpected: say('a colon is missing', '少了冒號'),
  ValueExpected: say('a value is missing', '少了值'),
  PropertyNameExpected: say('a field name in double quotes is missing', '少了用雙引號括住的欄位名稱'),
  UnexpectedEndOfString: say('a closing quote is missing', '少了結尾的引號'),
  InvalidEscapeCharacter: BAD_ESCAPE,
  InvalidUnicode: BAD_ESCAPE,
}

function causeOf(code: ParseErrorCode, token: string): Text {
  if (token === '') return ENDS_EARLY
  const shown = token.slice(0, 20)
  return CAUSES[printParseErrorCode(code)] ?? say(`${shown} was not expected`, `不該出現 ${shown}`)
}

/** Whatever walks a value later does so by recursion, so depth is checked first, by a loop. */
export function refuseOversized({ text, firstLine = 1 }: JsonSource): void {
  let depth = 0
  let line = firstLine
  let inString = false
  let values = 0
  for (let at = 0; at < text.length; at++) {
    const char = text[at]
    if (char === '\n') {
      line++
      inString = false
    } else if (char === '"') inString = !inString
    else if (inString) at += char === '\\' ? 1 : 0
    else if ((char === ',' || char === '{' || char === '[') && ++values > MAX_JSON_VALUES) {
      const limit = MAX_JSON_VALUES.toLocaleString('en')
      const why = say(`the JSON has more than ${limit} values`, `JSON 裡的值超過 ${limit} 個`)
      throw new Problem('too-many-values', why).atLine(line)
    } else if (char === '}' || char === ']') depth--
    else if ((char === '{' || char === '[') && ++depth > MAX_JSON_DEPTH) {
      const why = say(`the JSON is nested more than ${MAX_JSON_DEPTH} deep`, `JSON 的巢狀結構超過 ${MAX_JSON_DEPTH} 層`)
      throw new Problem('too-deep', why).atLine(line)
    }
  }
}

/** The slow reader: it forgives a trailing comma, and knows where anything else went wrong. */
function parseByHand({ text, firstLine = 1, comments = false }: JsonSource): unknown {
  const options = { allowTrailingComma: true, disallowComments: !comments }
  const onError = (code: ParseErrorCode, offset: number, length: number, line: number): never => {
    const cause = causeOf(code, text.slice(offset, offset + length))
    const why = say(en`not valid JSON: ${cause}`, zh`JSON 格式有誤：${cause}`)
    throw new Problem('bad-json', why).atLine(firstLine + line)
  }
  visit(text.trimEnd(), { onError }, options)
  return parse(text, [], options)
}

export function parseJson(source: JsonSource): unknown {
  refuseOversized(source)
  try {
    return JSON.parse(source.text)
  } catch {
    return parseByHand(source)
  }
}

/** `onValue` returns whether to look inside. */
function visitValues(text: string, onValue: (line: number, here: JsonPath) => boolean): void {
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, here) => onValue(line, here()),
    onArrayBegin: (_offset, _length, line, _column, here) => onValue(line, here()),
    // Without these, the visitor never resumes after a value that it skipped.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onLiteralValue: (_value, _offset, _length, line, _column, here) => void onValue(line, here()),
  })
}

/** The line of the value at `path`, or of the nearest value around it if there is none. */
export function lineOfPath({ text, firstLine = 1 }: JsonSource, path: JsonPath): number {
  let found = 0
  const onValue = (line: number, here: JsonPath): boolean => {
    const isOnPath = here.every((key, depth) => key === path[depth])
    if (isOnPath) found = line
    return isOnPath
  }
  visitValues(text, onValue)
  return firstLine + found
}

/** The line on which each item of an array starts. */
export function linesOfItems({ text, firstLine = 1 }: JsonSource): number[] {
  const lines: number[] = []
  const onValue = (line: number, here: JsonPath): boolean => {
    if (here.length === 1) lines.push(firstLine + line)
    return here.length === 0
  }
  visitValues(text, onValue)
  return lines
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()]
const [QUOTE, BACKSLASH, COMMA, COLON, SPACE] = encoder.encode('"\\,: ')

/** A value on one line, spaced as a person would write it. By bytes, since a `replace` keeps every match in memory. */
export function inlineJson(value: unknown): string {
  if (typeof value !== 'object') return JSON.stringify(value)
  const tight = encoder.encode(JSON.stringify(value))
  const spaced = new Uint8Array(2 * tight.length)
  let length = 0
  let inString = false
  for (let at = 0; at < tight.length; at++) {
    const byte = (spaced[length++] = tight[at])
    if (byte === BACKSLASH) spaced[length++] = tight[++at]
    else if (byte === QUOTE) inString = !inString
    else if (!inString && (byte === COMMA || byte === COLON)) spaced[length++] = SPACE
  }
  return decoder.decode(spaced.subarray(0, length))
}
