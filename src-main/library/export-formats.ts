import type { GameRecord } from '@shared/record'
import type { Language } from '@shared/text'
import { makeGameText, type Exported } from './game-text'
import { makeReplayFile, REPLAY_EXTENSION } from './replay-file'

export interface ExportFormat {
  extension: string
  make(record: GameRecord, language: Language): Exported | Promise<Exported>
}

/** By the name that `export --format` takes. */
export const EXPORT_FORMATS = {
  text: { extension: '.txt', make: makeGameText },
  jbrunch: { extension: REPLAY_EXTENSION, make: (record) => ({ text: makeReplayFile(record), dropped: [] }) },
} satisfies Record<string, ExportFormat>

export type ExportFormatName = keyof typeof EXPORT_FORMATS
export const EXPORT_FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as ExportFormatName[]
