import type { ExportFormatName } from '@shared/api/share'
import type { GameRecord } from '@shared/record'
import { say, type Text } from '@shared/text'
import { lineThrough } from '@shared/tree'
import { makeGameText, type Exported } from './game-text'
import { makeReplayFile, REPLAY_EXTENSION } from './replay-file'
import { webPage } from './share/pages'
import { checkSeatExists, seenFrom, withWordsHidden } from './share/privacy'
import { storyOf, type Sharing } from './share/story'

interface ExportFormat {
  extension: string
  make(record: GameRecord, sharing: Sharing): Exported
}

const branchesOf = (record: GameRecord, through?: number): Text[] =>
  record.nodes.length > lineThrough(record, through).length ? [say('other branches', '其他分支')] : []

/** A format that is written from the record, once all that is private has been taken out of it. */
const fromRecord =
  (write: (record: GameRecord, sharing: Sharing) => Exported): ExportFormat['make'] =>
  (whole, sharing) => {
    const { privacy = {}, language } = sharing
    checkSeatExists(whole, privacy.seat)
    const record = withWordsHidden(whole, privacy, language)
    if (privacy.seat === undefined) return write(record, sharing)
    const { text, dropped } = write(seenFrom(record, privacy.seat), sharing)
    return { text, dropped: [...branchesOf(record), ...dropped] }
  }

/** By the name that `export --format` takes. */
export const EXPORT_FORMATS: Readonly<Record<ExportFormatName, ExportFormat>> = {
  text: { extension: '.txt', make: fromRecord((record, { language }) => makeGameText(record, language)) },
  jbrunch: {
    extension: REPLAY_EXTENSION,
    make: fromRecord((record) => ({ text: makeReplayFile(record), dropped: [] })),
  },
  html: {
    extension: '.html',
    make: (record, sharing) => ({
      text: webPage(storyOf(record, sharing)),
      dropped: branchesOf(record, sharing.through),
    }),
  },
}
