import type { Privacy } from '@shared/api/share'
import { gameTitle, type GameRecord, type Note } from '@shared/record/record'
import type { Review } from '@shared/record/review'
import { verbatim, type Language, type Text } from '@shared/text/text'
import { indexOfAnchor } from '@shared/record/notes'
import type { Moment } from '@shared/game/timeline'
import { html, Markup } from '@shared/text/html'
import { shown } from '@shared/text/edition'
import { type StoreSetup } from '@shared/settings/store-setup'
import { keptReview } from '../analysis/review/kept-review'
import { posedQuestions, type PosedKept } from '../replay/author-questions'
import { timelineOf } from '../replay/timeline'
import { markedAsBranch, sharedLine, type SharedBranch } from './branch'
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
  /** The store that the page comes from, for its notes on the rules. */
  store?: StoreSetup
  /** The `@font-face` rules for a web page's words. */
  fontsFor?(words: string): string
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
  questions: PosedKept[]
  store?: StoreSetup
}

function addTo(notes: Map<number, Note[]>, key: number, note: Note): void {
  if (!notes.has(key)) notes.set(key, [])
  notes.get(key)?.push(note)
}

export function storyOf(whole: GameRecord, { language, privacy = {}, through, title, store }: Sharing): Story {
  checkSeatExists(whole, privacy.seat)
  const record = withWordsHidden(whole, privacy, language)
  const { players, options, cards, date } = record
  const { line, branch } = sharedLine(record, through, privacy.seat)
  const heading = gameTitle({ title: record.title ? verbatim(record.title) : title, players })
  const { moments } = timelineOf(record, privacy.seat ?? 'all', line)
  const story: Story = {
    ...{ players, options, cards, date, language, moments, branch, store },
    html: htmlIn(language),
    title: branch ? markedAsBranch(heading) : heading,
    seat: privacy.seat,
    gameNotes: [],
    roundNotes: new Map(),
    stepNotes: new Map(),
    questions: posedQuestions(record).filter(
      ({ posed: { question, point } }) =>
        privacy.seat === undefined || (question.seat === privacy.seat && line.some(({ id }) => id === point.after)),
    ),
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

type Part = Markup | Text | string | number | false | undefined | readonly Part[]
type Plain = Parameters<typeof html>[1]
export type Html = (strings: TemplateStringsArray, ...parts: Part[]) => Markup

/** The `html` tag for pages in one language: it takes `Text` too, and leaves out the templates' indentation. */
function htmlIn(language: Language): Html {
  const spoken = (part: Part): Plain => {
    if (Array.isArray(part)) return part.map(spoken)
    return typeof part === 'object' && 'en' in part ? shown(part, language) : (part as Plain)
  }
  return (strings, ...parts) =>
    html(
      Object.assign(
        strings.map((piece) => piece.replace(/\s*\n\s*/g, ' ')),
        { raw: strings.raw },
      ),
      ...parts.map(spoken),
    )
}
