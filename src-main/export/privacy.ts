import { z } from 'zod'
import type { Privacy } from '@shared/api/share'
import { Problem } from '@shared/text/problem'
import {
  authorQuestionSchema,
  mapQuestions,
  QUESTION_WORDS,
  questionIn,
  seatAsked,
} from '@shared/record/author-questions'
import { answersOf } from '@shared/record/held'
import { recordSchema, type GameRecord } from '@shared/record/record'
import { say, type Language } from '@shared/text/text'
import { boxOf } from '../engine'
import { isObject } from '../formats/json'
import { namesToColours } from './names'
import { withoutOtherHands } from './seen'

/** A value without the fields that its schema does not name, at any depth. */
function knownFields(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodOptional) return knownFields(schema.unwrap(), value)
  if (schema instanceof z.ZodUnion) {
    return knownFields(schema.options.find((option) => z.safeParse(option, value).success) ?? z.unknown(), value)
  }
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.map((item) => knownFields(schema.element, item))
  if (!(schema instanceof z.ZodObject) || !isObject(value)) return value
  const fields = Object.entries<z.ZodType>(schema.shape).filter(([name]) => value[name] !== undefined)
  return Object.fromEntries(fields.map(([name, field]) => [name, knownFields(field, value[name])]))
}

/**
 * The game without its undealt cards, or any added field: nobody can say what one of those gives away.
 * Questions and answers about a hand go where the hand does, so with `onlySeat` the other seats' are left out.
 */
function plain(record: GameRecord, onlySeat?: number): GameRecord {
  const { deal, ...fields } = knownFields(recordSchema, record) as GameRecord
  const notes = fields.notes.map((note, at) => {
    const question = questionIn(record.notes[at])
    return question ? { ...note, question: knownFields(authorQuestionSchema, question) } : note
  })
  const own = mapQuestions(notes, (question) =>
    seatAsked(question) === (onlySeat ?? seatAsked(question)) ? question : undefined,
  )
  const known = { ...fields, notes: own }
  const { animalNames } = boxOf(record.cards)
  const answers = answersOf(record)
    .filter(({ seat, card }) => seat === (onlySeat ?? seat) && animalNames.includes(card))
    .map(({ round, seat, card, held }) => ({ round, seat, card, held }))
  return answers.length > 0 ? { ...known, held: answers } : known
}

function anonymous(record: GameRecord, language: Language): GameRecord {
  const { title, date, tags, players, nodes, notes, cards, ...rest } = plain(record)
  const hide = namesToColours(players, language)
  const { name, ...numbers } = cards
  return {
    ...rest,
    ...(title && { title: hide(title) }),
    players: players.map(({ colour }) => ({ colour })),
    cards: numbers,
    nodes: nodes.map((node) => (node.name ? { ...node, name: hide(node.name) } : node)),
    notes: mapQuestions(notes, (question) => ({
      ...question,
      ...Object.fromEntries(QUESTION_WORDS.flatMap((name) => (question[name] ? [[name, hide(question[name])]] : []))),
    })).map((note) => (note.text ? { ...note, text: hide(note.text) } : note)),
  }
}

export function checkSeatExists({ players }: GameRecord, seat = 0): void {
  if (seat < players.length) return
  throw new Problem('no-such-seat', say(`this game has no seat ${seat}`, `這場牌局沒有 ${seat} 號座位`))
}

/** The record without names or notes, as asked. Its moves are untouched. */
export function withWordsHidden(record: GameRecord, privacy: Privacy, language: Language): GameRecord {
  const noted = privacy.notes === false ? { ...record, notes: [] } : record
  return privacy.anonymous ? anonymous(noted, language) : noted
}

/** The main line, as one seat saw it: no other hand, no undealt card, and no card that is still face down. */
export const seenFrom = (whole: GameRecord, seat: number): GameRecord => withoutOtherHands(plain(whole, seat), seat)
