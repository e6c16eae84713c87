import { resolve } from 'node:path'
import type { Command } from 'commander'
import { POCKET_FILES } from '@shared/settings/pocket-edition'
import { MAX_STORE_FILE_BYTES, setupOf, type StoreSetup } from '@shared/settings/store-setup'
import { asProblem } from '@shared/text/problem'
import { en, say, verbatim, zh } from '@shared/text/text'
import { parseJson } from '../../formats/json'
import { parseCardSet } from '../../formats/read'
import { isStoreFile, parseStoreFile } from '../../formats/store-file'
import { parseBytes } from '../../storage/decode'
import { readLimited } from '../../storage/disk'
import { pocketFiles, writePocket } from '../../storage/pocket-files'
import { decodingOf, warnOf } from './input'
import type { Terminal } from './terminal'
import { badUsage } from './usage'

const parseSetup = (text: string): StoreSetup =>
  isStoreFile(parseJson({ text, comments: true }))
    ? parseStoreFile(text)
    : setupOf({ version: 1, cards: parseCardSet(text) })

/** All of a store file that `--cards` names, and not only its box. */
async function setupFor(command: Command, terminal: Terminal): Promise<StoreSetup> {
  const { cards: file } = command.optsWithGlobals<{ cards?: string }>()
  if (file === undefined) return setupOf({ version: 1 })
  const bytes = await readLimited(file, MAX_STORE_FILE_BYTES)
  try {
    const { value, warnings } = parseBytes(bytes, decodingOf(command), parseSetup)
    warnOf(file, warnings, terminal)
    return value
  } catch (error) {
    throw asProblem(error).within(file)
  }
}

export function addPocket(program: Command, terminal: Terminal): void {
  program
    .command('pocket')
    .description(
      terminal.say(
        'write the pocket edition for phones, as static web files; --cards also takes a store file',
        '輸出給手機用的口袋版（靜態網頁）；--cards 也可以是店家設定檔',
      ),
    )
    .requiredOption('--out <dir>', terminal.say('the folder to write in', '輸出的資料夾'))
    .action(async ({ out }: { out: string }, command: Command) => {
      if (out.trim() === '' || out === '-') throw badUsage(say('--out must name a folder', '--out 必須是資料夾'))
      await writePocket(out, await pocketFiles(await setupFor(command, terminal)))
      const page = verbatim(resolve(out, POCKET_FILES.page))
      await terminal.print(
        say(
          en`Wrote ${page}. Put its whole folder on any static web host.`,
          zh`已輸出 ${page}。請把整個資料夾放上任何靜態網站空間。`,
        ),
      )
    })
}
