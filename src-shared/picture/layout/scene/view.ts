import type { Tone } from '../../art/highlights'
import type { Frame } from '../../../game/frame'
import type { Shape } from '../../../record/record'
import { playerWords, type Player } from '../../../game/seats'
import type { Step } from '../../../game/steps'
import type { Language, Text } from '../../../text/text'
import { shown, unguarded } from '../../../text/edition'

export interface Badge {
  tone: Extract<Tone, 'selected' | 'right' | 'wrong' | 'hint'>
  label?: string | Text
}

/** What a screen adds to the table, by card key. */
export interface Markings {
  pickable?: readonly string[]
  badges?: Readonly<Record<string, Badge | undefined>>
  shapes?: readonly Shape[]
}

export interface TableView extends Markings {
  frame: Frame
  step?: Step
  players: readonly Player[]
  language: Language
}

export const badgeLabel = ({ label }: Badge, language: Language): string | undefined =>
  typeof label === 'object' ? shown(label, language) : label

export const isMarked = ({ badges, shapes = [] }: Markings, key: string): boolean =>
  badges?.[key] !== undefined || shapes.some(({ from, to }) => from === key || to === key)

export const ownerName = ({ players, language }: TableView, seat: number): string =>
  unguarded(playerWords(players[seat])[language])
