import { resolve } from 'node:path'
import type { Command } from 'commander'
import { say, type Language } from '@shared/text/text'
import { diskProblem, exists } from '../../storage/disk'
import type { Terminal } from './terminal'
import { unknownCommand } from './usage'

interface Flags {
  lang?: Language
  browser?: boolean
  gpu: boolean
  encoding?: string
}

function pathOfGame(word: string): string {
  if (exists(word)) return resolve(word)
  throw /[./\\]/.test(word) ? diskProblem({ code: 'ENOENT' }, 'read', word) : unknownCommand(word)
}

/** What happens with no command. */
export function addOpen(program: Command, terminal: Terminal): void {
  const about = say(
    'Learn, replay and study the card game Jungle Brunch. With no command, opens the app.',
    '學習、重播與研究桌遊 Jungle Brunch。沒有指令時會開啟應用程式。',
  )
  program
    .description(terminal.words(about))
    .usage('[options] [command | files...]')
    .argument('[files...]', terminal.say('games to open in the app', '要在應用程式裡開啟的牌局'))
    .option('--browser', terminal.say('open the app in a web browser', '改用網頁瀏覽器開啟應用程式'))
    .option('--no-gpu', terminal.say('turn the graphics card off in the settings', '在設定裡關閉顯示卡加速'))
    .action(async (words: string[], { lang, browser = false, gpu, encoding }: Flags) => {
      const files = words.map(pathOfGame)
      const { launch } = await import('./launch')
      process.exitCode = await launch({ files, language: lang, browser, gpu, encoding })
    })
}
