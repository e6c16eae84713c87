import { asProblem, type Problem } from '@shared/text/problem'
import { MAX_FILE_BYTES, tooLarge } from '@shared/record/record'
import { isObject, linesOfItems, parseJson } from './json'

/** One JSON value that should be a table, or why there is none. */
export type Entry = { line: number; value: unknown } | { line: number; problem: Problem }

const SKIPPED = /^\s*(\/\/|```|$)/
const STARTS_TABLE = /^\s*\{[^{}]*"(id|plays|plants|table)"\s*:/
const GOES_ON = /^\s*["'[\]{},/]/

/** How many more brackets a line opens than it closes. */
function depthOf(line: string): number {
  let depth = 0
  let inString = false
  for (let at = 0; at < line.length; at++) {
    const char = line[at]
    if (char === '"') inString = !inString
    else if (inString) at += char === '\\' ? 1 : 0
    else if (char === '/' && line[at + 1] === '/') break
    else if (char === '{' || char === '[') depth++
    else if (char === '}' || char === ']') depth--
  }
  return depth
}

interface OpenValue {
  firstLine: number
  lines: string[]
  filledLines: number
  size: number
  depth: number
  isArray: boolean
}

/** Tells JSON Lines from values that are spread over lines, and keeps one broken line from spoiling the next. */
export class Splitter {
  private line = 0
  private open?: OpenValue
  private isJsonLines = false
  private entries: Entry[] = []

  read(lines: readonly (string | Problem)[]): Entry[] {
    for (const text of lines) {
      this.line++
      if (typeof text === 'string') this.readLine(text)
      else {
        this.open = undefined
        this.entries.push({ line: this.line, problem: text.atLine(this.line) })
      }
    }
    return this.entries.splice(0)
  }

  end(): Entry[] {
    this.close()
    return this.entries
  }

  private readLine(text: string): void {
    const isSkipped = SKIPPED.test(text)
    if (!isSkipped && this.open && breaksOff(this.open, text)) this.close()
    if (!this.open) {
      if (isSkipped) return
      const depth = this.isJsonLines || !/^\s*[[{]/.test(text) ? 0 : depthOf(text)
      if (depth <= 0) return this.parse(text, this.line)
      this.open = { firstLine: this.line, lines: [], filledLines: 0, size: 0, depth: 0, isArray: /^\s*\[/.test(text) }
    }
    const { open } = this
    open.size += text.length + 1
    if (open.size > MAX_FILE_BYTES) throw tooLarge().atLine(open.firstLine)
    open.lines.push(text)
    open.filledLines += isSkipped ? 0 : 1
    open.depth += depthOf(text)
    if (open.depth <= 0) this.close()
  }

  private close(): void {
    if (this.open) this.parse(this.open.lines.join('\n'), this.open.firstLine)
    this.open = undefined
  }

  private parse(text: string, line: number): void {
    const source = { text: text.trimEnd().replace(/,$/, ''), firstLine: line, comments: true }
    try {
      const value = parseJson(source)
      if (Array.isArray(value) && (value.some(isObject) || (value.length === 0 && !this.isJsonLines))) {
        const lines = linesOfItems(source)
        value.forEach((item, index) => this.entries.push({ line: lines[index], value: item }))
      } else this.entries.push({ line, value })
      this.isJsonLines ||= isObject(value) && !text.trimEnd().includes('\n')
    } catch (error) {
      this.entries.push({ line, problem: asProblem(error) })
    }
  }
}

/** Whether a line starts afresh, so that the value before it was cut short. */
function breaksOff({ isArray, filledLines, lines }: OpenValue, text: string): boolean {
  const isFirstLineOnly = filledLines === 1
  if (isArray)
    return isFirstLineOnly && STARTS_TABLE.test(text) && !/[[,]$/.test(lines[0].trimEnd()) && !lines[0].includes('{')
  if (isFirstLineOnly && lines[0].trim() !== '{' && !GOES_ON.test(text)) return true
  return STARTS_TABLE.test(text)
}
