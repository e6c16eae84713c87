import type { Command } from 'commander'
import type { CardSet } from '@shared/card-set'
import { readCardSetFile } from '../../library/card-set-file'

/** The set that `--cards` names, if it was given. An action gets its command as its last argument. */
export async function cardSetOf(command: Command): Promise<CardSet | undefined> {
  const { cards } = command.optsWithGlobals<{ cards?: string }>()
  return cards === undefined ? undefined : readCardSetFile(cards)
}
