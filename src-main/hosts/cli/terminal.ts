import { once } from 'node:events'
import { fstatSync, writeFileSync } from 'node:fs'
import { asProblem } from '@shared/text/problem'
import { say, type Language, type Text } from '@shared/text/text'
import { shown, unguarded } from '@shared/text/edition'
import { diskProblem } from '../../storage/disk'
import { USAGE } from './usage'

const BAD_INPUT = 1
const BAD_USAGE = 2

/** What a command talks through: the chosen language, both output streams and the exit status. */
export class Terminal {
  private readonly writesToFile = fstatSync(process.stdout.fd).isFile()

  constructor(readonly language: Language) {}

  words(text: Text): string {
    // A name in a file must not be able to steer the terminal.
    return shown(text, this.language).replace(/[^\P{Cc}\n\t]/gu, ' ')
  }

  /** The words of a command's help. */
  say(english: string, chinese: string): string {
    return this.words(say(english, chinese))
  }

  /** To standard output as it is. Await it: a slow reader then holds the command back. */
  async write(data: string | Uint8Array): Promise<void> {
    try {
      // To a file, Node's own stream takes a short write for a whole one.
      if (this.writesToFile) writeFileSync(process.stdout.fd, data)
      else if (!process.stdout.write(data)) await once(process.stdout, 'drain')
    } catch (error) {
      throw diskProblem(error, 'write', 'stdout')
    }
  }

  /** One line to standard output. */
  print(line: string | Text): Promise<void> {
    return this.write(`${unguarded(typeof line === 'string' ? line : this.words(line))}\n`)
  }

  /** One line to standard error. */
  warn(text: Text): void {
    process.stderr.write(`jungle-brunch: ${unguarded(this.words(text))}\n`)
  }

  /** Makes the exit status say that some input was bad. The command goes on. */
  markFailed(): void {
    process.exitCode = BAD_INPUT
  }

  /** Reports an error and sets the exit status. A command that cannot go on just throws. */
  fail(error: unknown): void {
    const problem = asProblem(error)
    this.warn(problem.text)
    process.exitCode = problem.code === USAGE ? BAD_USAGE : BAD_INPUT
  }
}
