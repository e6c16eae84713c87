import { en, say, verbatim, zh, type Text } from './text'

export interface ProblemData {
  code: string
  text: Text
  /** The line of the input that is at fault, from 1. */
  line?: number
}

/** A failure that the user can understand. Any other error is a fault of ours. */
export class Problem extends Error implements ProblemData {
  constructor(
    readonly code: string,
    readonly text: Text,
    readonly line?: number,
  ) {
    super(text.en)
  }

  atLine(line: number): Problem {
    return new Problem(this.code, onLine(line, this.text), line)
  }

  /** Names the file, seat or field in which the problem lies. */
  within(place: Text | string): Problem {
    const where = typeof place === 'string' ? verbatim(place) : place
    return new Problem(this.code, say(en`${where}: ${this.text}`, zh`${where}：${this.text}`), this.line)
  }

  toJSON(): ProblemData {
    return { code: this.code, text: this.text, line: this.line }
  }
}

export const onLine = (line: number, text: Text): Text => say(en`line ${line}: ${text}`, zh`第 ${line} 行：${text}`)

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error
  const detail = error instanceof Error ? error.message : String(error)
  return new Problem('unexpected', say(`Something went wrong: ${detail}`, `發生未預期的錯誤：${detail}`))
}

export const tryTo = <Value>(read: () => Value): Value | Problem => {
  try {
    return read()
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}
