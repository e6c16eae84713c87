import type { Privacy } from '@shared/api/share'
import { gameTitle, type GameRecord, type Note } from '@shared/record/record'
import type { Review } from '@shared/record/review'
import { verbatim, type Language, type Text } from '@shared/text/text'
import { indexOfAnchor } from '@shared/record/notes'
import type { Moment } from '@shared/game/timeline'
import { keptReview } from '../analysis/review/kept-review'
import { timelineOf } from '../replay/timeline'
import { markedAsBranch, sharedLine, type SharedBranch } from './branch'
import { htmlIn, type Html } from './markup'
import { checkSeatExists, withWordsHidden } from './privacy'

export interface Sharing {
  language: Language
  privacy?: Privacy
  /** A node of the line to show. By default that is the main line. */
  through?: number
  /** Game text too is of that line. */
  asShown?: boolean
  /** For a game whose record has none. */
  title?: Text
}

/** One line of a game as a page tells it. It holds nothing that the export is to keep back. */
export interface Story extends Pick<GameRecord, 'players' | 'options' | 'cards' | 'date'> {
  language: Language
  html: Html
  title: Text
  seat?: number
  branch?: SharedBranch
  moments: Moment[]
  gameNotes: Note[]
  roundNotes: Map<number, Note[]>
  /** By the index of their moment. */
  stepNotes: Map<number, Note[]>
  review?: Review
}

function addTo(notes: Map<number, Note[]>, key: number, note: Note): void {
  if (!notes.has(key)) notes.set(key, [])
  notes.get(key)?.push(note)
}

export function storyOf(whole: GameRecord, { language, privacy = {}, through, title }: Sharing): Story {
  checkSeatExists(whole, privacy.seat)
  const record = withWordsHidden(whole, privacy, language)
  const { players, options, cards, date } = record
  const { line, branch } = sharedLine(record, through, privacy.seat)
  const heading = gameTitle({ title: record.title ? verbatim(record.title) : title, players })
  const { moments } = timelineOf(record, privacy.seat ?? 'all', line)
  const story: Story = {
    ...{ players, options, cards, date, language, moments, branch },
    html: htmlIn(language),
    title: branch ? markedAsBranch(heading) : heading,
    seat: privacy.seat,
    gameNotes: [],
    roundNotes: new Map(),
    stepNotes: new Map(),
    review: branch ? undefined : keptReview(whole),
  }
  for (const note of record.notes) {
    const at = indexOfAnchor(moments, note.at)
    if (note.scope === 'game') story.gameNotes.push(note)
    else if (at >= 0 && note.scope === 'round') addTo(story.roundNotes, moments[at].frame.round, note)
    else if (at >= 0) addTo(story.stepNotes, at, note)
  }
  return story
}
