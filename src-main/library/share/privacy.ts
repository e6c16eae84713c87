import { z } from 'zod'
import type { Privacy } from '@shared/api/share'
import { Problem } from '@shared/problem'
import { recordSchema, ROOT, type GameNode, type GameRecord, type Note } from '@shared/record'
import { COLOUR_WORDS, type Player } from '@shared/seats'
import { say, type Language } from '@shared/text'
import { keysIn } from '@shared/steps'
import { lineThrough } from '@shared/tree'
import { walkLine } from '../../engine/replay'
import { isObject } from '../json'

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

const escapeForPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/** Puts each player's colour where the text has their name. Al is not found in "all", nor Bat in a link to a rule. */
function namesToColours(players: readonly Player[], language: Language): (text: string) => string {
  const named = players
    .flatMap(({ name, colour }) => (name?.trim() ? [{ name: name.trim().slice(0, 200), colour }] : []))
    .sort((a, b) => b.name.length - a.name.length)
  if (named.length === 0) return (text) => text
  const letter = '\\p{Script=Latin}'
  const isLetter = (char = '') => new RegExp(letter, 'u').test(char)
  const patterns = named.map(({ name }) => {
    const [before, after] = [isLetter(name.at(0)) ? `(?<!${letter})` : '', isLetter(name.at(-1)) ? `(?!${letter})` : '']
    return `${before}(${escapeForPattern(name).replace(/\s+/g, '\\s*')})${after}`
  })
  const anyName = new RegExp(['\\[\\[[a-z.-]{1,40}\\]\\]', ...patterns].join('|'), 'giu')
  return (text) =>
    text.replace(anyName, (link, ...groups: unknown[]) => {
      const player = named.find((_, at) => groups[at] !== undefined)
      return player ? COLOUR_WORDS[player.colour][language] : link
    })
}

/** The game without its undealt cards, or any added field: nobody can say what one of those gives away. */
function plain(record: GameRecord): GameRecord {
  const { deal, ...known } = knownFields(recordSchema, record) as GameRecord
  return known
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
    notes: notes.map((note) => (note.text ? { ...note, text: hide(note.text) } : note)),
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
export function seenFrom(whole: GameRecord, seat: number): GameRecord {
  const record = plain(whole)
  const line = lineThrough(record)
  const seen = new Set<string>()
  let faceDown: number | undefined
  walkLine(record, line, (step, walk) => {
    if (step.kind === 'play' && step.actor.seat !== seat) faceDown ??= walk.node
    if (step.kind === 'reveal') faceDown = undefined
    for (const key of keysIn(step)) seen.add(key)
  })

  const end = line.findIndex(({ id }) => id === faceDown)
  const nodes = line
    .slice(0, end < 0 ? undefined : end)
    .map((node): GameNode =>
      node.kind === 'draw' ? { ...node, hands: node.hands.map((hand, at) => (at === seat ? hand : [])) } : node,
    )
  const kept = new Set([ROOT, ...nodes.map(({ id }) => id)])
  const isVisible = (key?: string): boolean => !key?.startsWith('a') || key.startsWith(`a${seat}.`) || seen.has(key)
  const notes = record.notes
    .filter(({ at }) => kept.has(at.node))
    .map((note): Note =>
      note.shapes ? { ...note, shapes: note.shapes.filter(({ from, to }) => isVisible(from) && isVisible(to)) } : note,
    )
  return { ...record, nodes, notes, nextId: nodes.reduce((next, { id }) => Math.max(next, id + 1), ROOT + 1) }
}
