import { createHash } from 'node:crypto'
import { ROOT, type GameRecord } from '@shared/record/record'
import { COLOUR_WORDS, playerWords } from '@shared/game/seats'
import { LANGUAGES } from '@shared/text/text'
import { lineThrough } from '@shared/record/tree'
import { fold, readDate } from '@shared/text/typing'
import { makeGameText, parseGameText } from '../formats/game-text'
import { sortKeys } from './merge'

const hashOf = (...parts: unknown[]): string => createHash('sha1').update(JSON.stringify(parts, sortKeys)).digest('hex')

const lettersOf = (text = ''): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

const COLOUR_NAMES = Object.values(COLOUR_WORDS).flatMap((words) => Object.values(words).map(lettersOf))

/** The same for all copies of a game, and for few others: its heading and its first cards. */
export function twinKey(record: GameRecord): string {
  const { title, date = '', players } = record
  const names = players.map(({ name }) => lettersOf(name)).map((name) => (COLOUR_NAMES.includes(name) ? '' : name))
  const plays = lineThrough(record).flatMap((node) => (node.kind === 'play' ? [[node.seat, node.up, node.down]] : []))
  return hashOf(lettersOf(title), lettersOf(readDate(date)), names, plays.slice(0, players.length).sort()).slice(0, 16)
}

/** All that a record says, piece by piece. Node ids do not count, nor does the order of a hand or of plants. */
function factsOf(record: GameRecord): string[] {
  const { nodes, notes, tags = [], players, nextId, ...fields } = record
  const facts: unknown[] = [...Object.entries(fields), ...tags.map((tag) => ['tag', tag])]
  players.forEach(({ name, ...player }, seat) => {
    facts.push(['name', seat, playerWords(players[seat]).en], ...Object.entries(player).map((field) => [seat, field]))
  })

  // A node's place is the moves up to it. A draw adds none, since a game is the same with its hands unknown.
  const places = new Map([[ROOT, '']])
  for (const { id, parent, name, ...move } of nodes) {
    const before = places.get(parent) ?? ''
    const made = move.kind === 'refill' ? { ...move, plants: [...move.plants].sort() } : move
    const place = move.kind === 'draw' ? before : hashOf(before, made)
    places.set(id, place)
    facts.push(place)
    if (name) facts.push([place, name])
    if (move.kind === 'draw') facts.push(...move.hands.flatMap((hand, seat) => hand.map((card) => [place, seat, card])))
  }
  facts.push(['main line', places.get(lineThrough(record).at(-1)?.id ?? ROOT)])

  for (const { scope, at, text = '', ...marks } of notes) {
    const place = hashOf(scope, { ...at, node: places.get(at.node) })
    for (const part of [...text.split('\n').filter(Boolean), ...Object.entries(marks)]) facts.push([place, part])
  }
  return facts.map((fact) => JSON.stringify(fact, sortKeys))
}

/** Whether `copy` adds nothing to `game`: it is the same game with no more in it, or is its game text. */
export function isCopyOf(copy: GameRecord, game: GameRecord): boolean {
  const facts = factsOf(copy)
  const isWithin = (whole: GameRecord): boolean => {
    const known = new Set(factsOf(whole))
    return facts.every((fact) => known.has(fact))
  }
  return (
    isWithin(game) ||
    LANGUAGES.some((language) => {
      try {
        return isWithin(parseGameText(makeGameText(game, language).text, copy.cards).record)
      } catch {
        // A game that text cannot hold has no copy in text.
        return false
      }
    })
  )
}
