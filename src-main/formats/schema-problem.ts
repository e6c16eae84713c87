import type { z } from 'zod'
import { Problem } from '@shared/text/problem'
import { en, listOf, say, verbatim, zh, type Text } from '@shared/text/text'
import { lineOfPath, type JsonPath, type JsonSource } from './json'

/** `nodes[3].by.seat` */
const pathName = (path: JsonPath): string =>
  path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth ? '.' : ''}${String(key)}`)).join('')

/** A fault in one field of a JSON value. The path lets the reader find its line. */
export class FieldProblem extends Problem {
  constructor(
    readonly path: JsonPath,
    why: Text,
    code = 'bad-field',
  ) {
    super(code, path.length > 0 ? say(en`${pathName(path)} ${why}`, zh`${pathName(path)} ${why}`) : why)
  }
}

/** Runs a reader of `source`, and gives any fault in a field its line. */
export function withLines<Value>(source: JsonSource, read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    throw error instanceof FieldProblem ? error.atLine(lineOfPath(source, error.path)) : error
  }
}

const TYPE_WORDS: Readonly<Record<string, Text>> = {
  string: say('text', '文字'),
  number: say('a number', '數字'),
  int: say('a whole number', '整數'),
  boolean: say('true or false', ' true 或 false'),
  array: say('a list', '陣列'),
  object: say('an object', '物件'),
}

const shown = (value: unknown): string => JSON.stringify(value).replace(/^(.{40}).+/su, '$1…')

const mustBe = (wanted: Text, found: unknown): Text =>
  say(en`must be ${wanted}, not ${shown(found)}`, zh`必須是${wanted}，不能是 ${shown(found)}`)

function bound(origin: string, side: Text, limit: number): Text {
  if (origin === 'array') return say(en`must have ${side} ${limit} entries`, zh`${side}要有 ${limit} 項`)
  if (origin === 'string') return say(en`must have ${side} ${limit} characters`, zh`${side}要有 ${limit} 個字`)
  return say(en`must be ${side} ${limit}`, zh`${side}是 ${limit}`)
}

function describe(issue: z.core.$ZodIssue): Text {
  if (issue.input === undefined) return say('is missing', '沒有填寫')
  const exactly = 'exact' in issue && issue.exact && say('exactly', '剛好')
  switch (issue.code) {
    case 'invalid_type':
      return mustBe(TYPE_WORDS[issue.expected] ?? verbatim(issue.expected), issue.input)
    case 'invalid_value': {
      const values = issue.values.map((value) => say(shown(value), `「${String(value)}」`))
      return mustBe(listOf(values, 'or'), issue.input)
    }
    case 'too_small':
      return bound(issue.origin, exactly || say('at least', '至少'), Number(issue.minimum))
    case 'too_big':
      return bound(issue.origin, exactly || say('at most', '最多'), Number(issue.maximum))
    case 'unrecognized_keys':
      return say(`has an unknown field, ${shown(issue.keys[0])}`, `有不認得的欄位 ${shown(issue.keys[0])}`)
    default:
      if (issue.code === 'custom' && issue.params?.why) {
        const why = issue.params.why as Text
        return say(en`cannot be used. ${why}`, zh`不能使用：${why}`)
      }
      return say('is not one that this version knows', '的值不是這個版本認得的')
  }
}

/** The value as the schema gives it. Throws a `FieldProblem` for its first fault. `at` is where the value lies. */
export function conform<Schema extends z.ZodType>(schema: Schema, value: unknown, at: JsonPath = []): z.infer<Schema> {
  const result = schema.safeParse(value, { reportInput: true })
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw new FieldProblem([...at, ...issue.path], describe(issue))
}
