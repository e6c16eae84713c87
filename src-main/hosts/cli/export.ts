import { stat } from 'node:fs/promises'
import type { Command } from 'commander'
import { Problem } from '@shared/problem'
import { en, say, zh } from '@shared/text'
import { writeAtomically } from '../../library/disk'
import {
  EXPORT_FORMAT_NAMES,
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportFormatName,
} from '../../library/export-formats'
import { cardSetOf } from './cards'
import { readGameInput, warnOf } from './input'
import type { Terminal } from './terminal'
import { oneOf } from './usage'

const STANDARD_OUTPUT = '-'

interface Flags {
  format: ExportFormatName
  out?: string
}

async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => stat(path, { bigint: true }).catch(() => undefined)))
  return Boolean(first?.isFile() && first.ino === second?.ino && first.dev === second.dev)
}

async function exportGame(
  file: string,
  { format, out = STANDARD_OUTPUT }: Flags,
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const { record, warnings } = await readGameInput(file, await cardSetOf(command))
  const { make }: ExportFormat = EXPORT_FORMATS[format]
  const { text, dropped } = await make(record, terminal.language)
  if (out === STANDARD_OUTPUT) await terminal.write(text)
  else if (await isSameFile(file, out)) {
    const why = say('an export never replaces its original: choose another name', '匯出不會覆蓋原檔，請換一個檔名')
    throw new Problem('same-file', why).within(out)
  } else await writeAtomically(out, text)
  warnOf(file, warnings, terminal)
  for (const what of dropped) terminal.warn(say(en`dropped: ${what}`, zh`未匯出：${what}`))
}

export function addExport(program: Command, terminal: Terminal): void {
  program
    .command('export')
    .description(terminal.words(say('write a game in another format', '把牌局匯出成其他格式')))
    .argument(
      '<file>',
      terminal.words(say('a replay file or game text; - is standard input', '牌局檔或文字牌譜；- 代表標準輸入')),
    )
    .requiredOption(
      `--format <${EXPORT_FORMAT_NAMES.join('|')}>`,
      terminal.words(say('the format to write', '要匯出的格式')),
      oneOf('--format', EXPORT_FORMAT_NAMES),
    )
    .option(
      '--out <file>',
      terminal.words(say('where to write (default: standard output)', '輸出的檔案（預設為標準輸出）')),
    )
    .action((file: string, flags: Flags, command: Command) => exportGame(file, flags, command, terminal))
}
