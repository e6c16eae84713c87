import type { AnimalCard, AnimalFace, Face } from '../../game/cards'
import type { ClauseId } from '../../game/clauses'
import { RULEBOOK } from '../rulebook'
import type { Example, Scene } from '../../game/timeline'
import type { Colour } from '../../game/seats'
import type { Language, Text } from '../../text/text'
import type { Length, SceneId } from './scene-ids'

/** A few big cards with a word under them. */
export interface CardGroup {
  cards: (Face | 'back' | 'leader' | 'forage')[]
  colour?: Colour
  label?: Text
}

/** How long a slide's table stands still at first, and then shows each step unless the slide has its own `stepMs`. */
export const OPENING_MS = 1000
export const STEP_MS = 1400

export type Picture =
  | { kind: 'table'; scene: Scene; narrated?: boolean; star?: AnimalCard; stepMs?: number }
  | { kind: 'cards'; groups: CardGroup[]; standIns: boolean }
  | { kind: 'diets'; animals: AnimalFace[]; standIns: boolean }
  | { kind: 'aid'; players: number }

/** What one press shows to the customers. */
export interface Slide {
  /** The table screen and the examples belong to no scene. */
  scene?: SceneId
  headline: Text
  picture: Picture
  /** Short lines under the picture. */
  points?: Text[]
  /** For the presenter alone. */
  answer?: Text
}

export const exampleSlide = (example: Example): Slide => ({
  headline: RULEBOOK[example.clause].title,
  picture: { kind: 'table', scene: example, narrated: true },
})

/** A teach in progress. The main process holds it, and every window follows. */
export interface Talk {
  length: Length
  players: number
  /** What the customers read, the main one first. */
  languages: Language[]
  outline: Pick<Slide, 'scene' | 'headline'>[]
  /** The place in `outline`. It is kept during an aside. */
  at: number
  /** The clause whose example is shown instead. */
  aside?: ClauseId
  slide: Slide
  /** Changes whenever the slide is to be played from its start. */
  showing: number
  startedAt: number
}

/** What the customers' window can show: the staff's talk, the teach that runs itself, or the companion. */
export const SHOWS = ['talk', 'auto', 'companion'] as const
export type Show = (typeof SHOWS)[number]

export interface Presentation {
  talk?: Talk
  /** The talk, until another is chosen. */
  shows?: Show
  /** Whether the customers have a window of their own. */
  audience: boolean
}
