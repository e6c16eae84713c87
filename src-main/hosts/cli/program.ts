import { Command, Help } from 'commander'
import { say, type Text } from '@shared/text/text'
import { version } from '../../../package.json'
import { addAnalyse } from './analyse'
import { addCheck } from './check'
import { addExport } from './export'
import { addOpen } from './open'
import { addPocket } from './pocket'
import { addPuzzles } from './puzzles'
import { addResolve } from './resolve'
import { addInsights } from './insights'
import { addReview } from './review'
import { addSimulate } from './simulate'
import type { Terminal } from './terminal'
import { parseEncoding } from './input'
import { parseLanguage } from './usage'

/** A command is one file with a function like these. Help lists them in this order. */
const COMMANDS = [
  addOpen,
  addResolve,
  addCheck,
  addExport,
  addReview,
  addInsights,
  addAnalyse,
  addPuzzles,
  addSimulate,
  addPocket,
]

const TITLES: Readonly<Record<string, Text>> = {
  'Usage:': say('Usage:', '用法：'),
  'Arguments:': say('Arguments:', '參數：'),
  'Options:': say('Options:', '選項：'),
  'Global Options:': say('Global options:', '共用選項：'),
  'Commands:': say('Commands:', '指令：'),
}

export function makeProgram(terminal: Terminal): Command {
  const help = terminal.say('show help', '顯示說明')
  const program = new Command('jungle-brunch')
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .showSuggestionAfterError(false)
    .configureHelp({
      showGlobalOptions: true,
      visibleGlobalOptions: (command) =>
        command.parent?.options.filter(({ long }) => ['--lang', '--cards', '--encoding'].includes(long ?? '')) ?? [],
      styleTitle: (title) => (TITLES[title] ? terminal.words(TITLES[title]) : title),
      // Commander would add defaults and choices in English: a description names them itself.
      optionDescription: (option) => option.description,
      argumentDescription: (argument) => argument.description,
      displayWidth: (text) => new Help().displayWidth(text.replace(/[\u3000-\u9fff\uff00-\uff60]/g, '  ')),
    })
    .helpOption('-h, --help', help)
    .helpCommand('help [command]', help)
    .version(version, '-V, --version', terminal.say('show the version', '顯示版本'))
    .option(
      '--lang <en|zh-TW>',
      terminal.say("the language (default: the system's)", '語言（預設跟隨系統）'),
      parseLanguage,
    )
    .option(
      '--cards <file>',
      terminal.say('a card set as JSON (default: the stand-in numbers)', 'JSON 格式的牌組（預設使用暫定的數字）'),
    )
    .option(
      '--encoding <name>',
      terminal.say(
        'the encoding of the files read, such as big5 or gbk (default: detected)',
        '讀入檔案的編碼，例如 big5 或 gbk（預設自動偵測）',
      ),
      parseEncoding,
    )
  for (const addCommand of COMMANDS) addCommand(program, terminal)
  return program
}
