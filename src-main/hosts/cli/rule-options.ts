import type { Command } from 'commander'
import { DEFAULT_OPTIONS, type Options } from '@shared/game/options'
import type { StoreSetup } from '@shared/settings/store-setup'
import { Problem, tryTo } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { parseOptions } from '../../formats/game-text/house-lines'
import type { Terminal } from './terminal'
import { badUsage } from './usage'

const OF_THE_STORE = 'store'

export const addRuleOptions = (command: Command, terminal: Terminal): Command =>
  command.option(
    '--options <list>',
    terminal.say(
      `rule options, such as tiedPrey=owner-picks; "${OF_THE_STORE}" takes those of the store file in --cards`,
      `規則選項，例如 tiedPrey=owner-picks；寫 ${OF_THE_STORE} 則採用 --cards 店家設定檔裡的選項`,
    ),
  )

/** What `--options` says. `store` is what `--cards` named. */
export function ruleOptionsOf(command: Command, store?: StoreSetup): Options {
  const { options: typed = '' } = command.opts<{ options?: string }>()
  if (typed === OF_THE_STORE) {
    if (store) return store.options
    throw badUsage(say(`--options ${OF_THE_STORE} needs --cards`, `--options ${OF_THE_STORE} 要搭配 --cards`))
  }
  const options = tryTo(() => parseOptions(typed, DEFAULT_OPTIONS))
  if (options instanceof Problem) throw badUsage(options.within('--options').text)
  return options
}
