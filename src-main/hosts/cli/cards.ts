import type { Command } from 'commander'
import type { CardSet } from '@shared/game/card-set'
import type { Language } from '@shared/text/text'
import { readCardSetFile } from '../../storage/read-game'
import { decodingOf, warnOf } from './input'
import { systemLanguage } from './usage'
import { Terminal } from './terminal'

/** The set that `--cards` names, if it was given. An action gets its command as its last argument. */
export async function cardSetOf(command: Command): Promise<CardSet | undefined> {
  const { cards, lang } = command.optsWithGlobals<{ cards?: string; lang?: Language }>()
  if (cards === undefined) return undefined
  const { value, warnings } = await readCardSetFile(cards, decodingOf(command))
  warnOf(cards, warnings, new Terminal(lang ?? systemLanguage()))
  return value
}
