import { resolve } from 'node:path'
import type { Command } from 'commander'
import { POCKET_FILES } from '@shared/settings/pocket-edition'
import { setupOf } from '@shared/settings/store-setup'
import { en, say, verbatim, zh } from '@shared/text/text'
import { pocketFiles, writePocket } from '../../storage/pocket-files'
import { storeOf } from './input'
import type { Terminal } from './terminal'
import { badUsage } from './usage'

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
      await writePocket(out, await pocketFiles((await storeOf(command)) ?? setupOf({})))
      const page = verbatim(resolve(out, POCKET_FILES.page))
      await terminal.print(
        say(
          en`Wrote ${page}. Put its whole folder on any static web host.`,
          zh`已輸出 ${page}。請把整個資料夾放上任何靜態網站空間。`,
        ),
      )
    })
}
