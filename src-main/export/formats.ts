import type { ExportFormatName } from '@shared/api/share'
import { gameTitle, ROOT, type GameRecord, type Note } from '@shared/record/record'
import { say, verbatim, type Text } from '@shared/text/text'
import { lineThrough } from '@shared/record/tree'
import { unguarded } from '@shared/text/edition'
import { makeGameText, type Exported } from '../formats/game-text'
import { makeReplayFile, REPLAY_EXTENSION } from '../formats/replay-file'
import { branchNotice, CUT_BRANCH, markedAsBranch, sharedLine, type SharedBranch } from './branch'
import { webPage } from './pages'
import { checkSeatExists, seenFrom, withWordsHidden } from './privacy'
import { withOnlyLine } from './seen'
import { storyOf, type Sharing } from './story'

interface ExportFormat {
  extension: string
  make(record: GameRecord, sharing: Sharing): Exported
}

const leftOut = (record: GameRecord, through?: number, branch?: SharedBranch): Text[] => [
  ...(record.nodes.length > lineThrough(record, through).length ? [say('other branches', '其他分支')] : []),
  ...(branch?.isCut ? [CUT_BRANCH] : []),
]

/** The record once all that is private has been taken out of it. */
export function sharedRecord(whole: GameRecord, { privacy = {}, language }: Sharing): GameRecord {
  checkSeatExists(whole, privacy.seat)
  const record = withWordsHidden(whole, privacy, language)
  return privacy.seat === undefined ? record : seenFrom(record, privacy.seat)
}

const fromRecord =
  (write: (record: GameRecord, sharing: Sharing) => Exported): ExportFormat['make'] =>
  (whole, sharing) => {
    const { text, dropped } = write(sharedRecord(whole, sharing), sharing)
    return { text, dropped: [...(sharing.privacy?.seat === undefined ? [] : leftOut(whole)), ...dropped] }
  }

const mainLineText = fromRecord((record, { language }) => makeGameText(record, language))

/** A branch says what it is in its title and its first note, which stay with it when the text is read again. */
function gameText(whole: GameRecord, sharing: Sharing): Exported {
  const { privacy = {}, language, through, asShown } = sharing
  const record = withWordsHidden(whole, privacy, language)
  const { line, branch } = sharedLine(record, asShown ? through : undefined, privacy.seat)
  if (!branch) return mainLineText(whole, sharing)
  const title = gameTitle({ ...record, title: record.title ? verbatim(record.title) : sharing.title })
  const notice: Note = { scope: 'game', at: { node: ROOT }, text: unguarded(branchNotice(branch)[language]) }
  const marked = { ...record, title: unguarded(markedAsBranch(title)[language]), notes: [notice, ...record.notes] }
  const { text, dropped } = mainLineText(withOnlyLine(marked, line), { language, privacy: { seat: privacy.seat } })
  return { text, dropped: [...leftOut(whole, through, branch), ...dropped] }
}

/** By the name that `export --format` takes. */
export const EXPORT_FORMATS: Readonly<Record<ExportFormatName, ExportFormat>> = {
  text: { extension: '.txt', make: gameText },
  jbrunch: {
    extension: REPLAY_EXTENSION,
    make: fromRecord((record) => ({ text: makeReplayFile(record), dropped: [] })),
  },
  html: {
    extension: '.html',
    make: (record, sharing) => {
      const story = storyOf(record, sharing)
      return { text: webPage(story, sharing.fontsFor), dropped: leftOut(record, sharing.through, story.branch) }
    },
  },
}
