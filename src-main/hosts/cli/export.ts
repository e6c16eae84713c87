import type { Command } from 'commander'
import { EXPORT_FORMAT_NAMES, type ExportFormatName } from '@shared/api/share'
import { Problem } from '@shared/text/problem'
import type { GameRecord } from '@shared/record/record'
import { playerWords } from '@shared/game/seats'
import { en, say, zh } from '@shared/text/text'
import { fold } from '@shared/text/typing'
import { isSameFile, writeAtomically } from '../../storage/disk'
import { fontsFor } from '../../storage/fonts'
import { EXPORT_FORMATS } from '../../export/formats'
import { decodingOf, readGameInput, storeOf, warnOf } from './input'
import type { Terminal } from './terminal'
import { badUsage, oneOf } from './usage'

const STANDARD_OUTPUT = '-'

interface Flags {
  format: ExportFormatName
  out?: string
  seat?: string
  anonymous?: boolean
  notes: boolean
}

/** A number is a seat, as everywhere in JSON. Anything else is a player's name. */
function seatNamed({ players }: GameRecord, typed: string): number {
  const seat = /^\d$/.test(typed)
    ? Number(typed)
    : players.findIndex((player) => Object.values(playerWords(player)).map(fold).includes(fold(typed)))
  if (seat >= 0 && seat < players.length) return seat
  const last = players.length - 1
  throw badUsage(
    say(
      `--seat must be a player's name or a seat from 0 to ${last}, not "${typed}"`,
      `--seat 必須是玩家的名字或 0 到 ${last} 的座位編號，不能是「${typed}」`,
    ),
  )
}

async function exportGame(
  file: string,
  { format, out = STANDARD_OUTPUT, seat, anonymous, notes }: Flags,
  command: Command,
  terminal: Terminal,
): Promise<void> {
  const store = await storeOf(command)
  const { record, warnings } = await readGameInput(file, store?.cards, decodingOf(command))
  const privacy = { seat: seat === undefined ? undefined : seatNamed(record, seat), anonymous, notes }
  const { text, dropped } = EXPORT_FORMATS[format].make(record, {
    language: terminal.language,
    privacy,
    store,
    fontsFor,
  })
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
    .description(terminal.say('write a game in another format', '把牌局匯出成其他格式'))
    .argument(
      '<file>',
      terminal.say('a replay file or game text; - is standard input', '牌局檔或文字牌譜；- 代表標準輸入'),
    )
    .requiredOption(
      `--format <${EXPORT_FORMAT_NAMES.join('|')}>`,
      terminal.say('the format to write', '要匯出的格式'),
      oneOf('--format', EXPORT_FORMAT_NAMES),
    )
    .option('--out <file>', terminal.say('where to write (default: standard output)', '輸出的檔案（預設為標準輸出）'))
    .option(
      '--seat <seat>',
      terminal.say(
        'only what one player saw: a name, or a seat from 0',
        '只限一位玩家看得到的：名字，或從 0 起算的座位',
      ),
    )
    .option('--anonymous', terminal.say('colours in place of names; no date or tags', '用顏色取代名字，不附日期和標籤'))
    .option('--no-notes', terminal.say('leave out the notes', '不包含筆記'))
    .action((file: string, flags: Flags, command: Command) => exportGame(file, flags, command, terminal))
}
