import { CommanderError } from 'commander'
import { diskProblem } from '../../storage/disk'
import { languageAskedFor, systemLanguage, unknownCommand, usageProblem } from './usage'
import { makeProgram } from './program'
import { Terminal } from './terminal'

let terminal = new Terminal(systemLanguage())

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') terminal.fail(diskProblem(error, 'write', 'stdout'))
  process.exit()
})
process.stderr.on('error', () => undefined)
process.on('uncaughtException', (error) => {
  terminal.fail(error)
  process.exit()
})

async function main(args: string[]): Promise<void> {
  terminal = new Terminal(languageAskedFor(args) ?? terminal.language)
  const program = makeProgram(terminal)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    // Commander leaves by an error after --help and --version too.
    if (error.exitCode === 0) return
    throw error.code === 'commander.help' ? unknownCommand(program.args[1]) : usageProblem(error)
  }
}

main(process.argv.slice(2)).catch((error: unknown) => terminal.fail(error))
