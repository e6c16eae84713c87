import type { Facet, ListedGame, Query } from '@shared/api/library'
import { EVENT_IDS, eventsOf } from '@shared/game/events'
import { playerWords, type Player } from '@shared/game/seats'
import { verbatim, type Text } from '@shared/text/text'
import { toldApart } from '@shared/record/twin-names'
import { fold, plainLetters, readDate } from '@shared/text/typing'
import type { GameRecord } from '@shared/record/record'
import { indexOfAnchor } from '@shared/record/notes'
import { lineThrough } from '@shared/record/tree'
import { timelineOf } from '../../replay/timeline'
import type { GameEntry } from './entry'

const QUOTE_BEFORE = 25
const QUOTE_LENGTH = 120
const MAX_FACETS = 300

interface Folded {
  heading: string
  notes: string[]
  players: string[]
  tags: string[]
  day: string
}

const foldedEntries = new WeakMap<GameEntry, Folded>()

/** By seat. Names that differ only in case or width are one player. */
export const playerKeys = (players: readonly Player[]): string[] =>
  toldApart(players).map((player) => fold(playerWords(player).en))

/** Both what is typed and what is searched: without accents, and with every date in one form. */
const searchable = (text: string): string =>
  plainLetters(text).replace(/\d{3,4}[-/.年]\d\d?[-/.月]\d\d?[日號]?/g, readDate)

/** So that a part of a date finds it too, such as 2026/12 or 12月25日. */
function spellingsOfDay(day: string): string[] {
  const [year, month, date] = day.split('-').map(Number)
  return [day, day.replaceAll('-', '/'), `${year}/${month}/${date}`, `${year}年${month}月${date}日`]
}

function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

export function foldedOf(game: GameEntry): Folded {
  let folded = foldedEntries.get(game)
  if (!folded) {
    const { title, date = '', players, tags, notes, time } = game
    const read = readDate(date)
    const day = /^\d{4}-\d\d-\d\d$/.test(read) ? read : localDay(time)
    const names = players.flatMap((player) => player.name ?? Object.values(playerWords(player)))
    const heading = [
      searchable([title, date, ...names, ...tags.map((tag) => `#${tag}`)].join(' ')),
      ...spellingsOfDay(day),
    ].join(' ')
    folded = {
      heading,
      notes: notes.map(searchable),
      players: playerKeys(players),
      tags: tags.map(fold),
      day,
    }
    foldedEntries.set(game, folded)
  }
  return folded
}

const wordsOf = ({ words = '' }: Query): string[] => searchable(words).split(' ').filter(Boolean)

/** The games that match, the latest played first. */
export function searchGames(games: readonly GameEntry[], query: Query): GameEntry[] {
  const { player, tag, from, to, happened } = query
  const words = wordsOf(query)
  // A date in words, such as 25 Dec 2026.
  const typedDay = readDate(query.words ?? '')
  const event = happened && EVENT_IDS.indexOf(happened)
  const found = games.flatMap((game) => {
    const { heading, notes, players, tags, day } = foldedOf(game)
    const matches =
      (event === undefined || game.events[event] === '1') &&
      (!player || players.includes(player)) &&
      (!tag || tags.includes(tag)) &&
      (!from || day >= from) &&
      (!to || day <= to) &&
      (day === typedDay || words.every((word) => heading.includes(word) || notes.some((note) => note.includes(word))))
    return matches ? [{ game, day }] : []
  })
  return found.sort((a, b) => (a.day === b.day ? 0 : a.day < b.day ? 1 : -1)).map(({ game }) => game)
}

/** The index of the folded note that holds the most of the words, or -1. */
function bestNote(notes: readonly string[], words: readonly string[]): number {
  const hits = notes.map((note) => words.filter((word) => note.includes(word)).length)
  const most = hits.reduce((a, b) => Math.max(a, b), 0)
  return most === 0 ? -1 : hits.indexOf(most)
}

function quoteOf(game: GameEntry, words: readonly string[]): string | undefined {
  const { notes } = foldedOf(game)
  const note = bestNote(notes, words)
  if (note < 0) return undefined
  const at = Math.min(...words.map((word) => notes[note].indexOf(word)).filter((index) => index >= 0))
  const start = Math.max(0, at - QUOTE_BEFORE)
  const quote = game.notes[note].replace(/\s+/g, ' ').slice(start, start + QUOTE_LENGTH)
  return (start > 0 ? '…' : '') + quote.replace(/\p{Surrogate}/gu, '')
}

export function listedGame(game: GameEntry, query: Query): ListedGame {
  const { id, title, date, players, tags, rounds, finished, points, winners, notes } = game
  return {
    ...{ id, date, tags, rounds, finished, points, winners },
    title: title ? verbatim(title) : undefined,
    players: players.map(({ colour, name }) => ({ colour, name })),
    day: foldedOf(game).day,
    resumable: game.practice && !finished,
    noteCount: notes.length,
    quote: quoteOf(game, wordsOf(query)),
  }
}

function facetsOf(
  games: readonly GameEntry[],
  part: 'players' | 'tags',
  nameOf: (game: GameEntry, at: number) => Text,
) {
  const facets = new Map<string, Facet>()
  for (const game of games) {
    foldedOf(game)[part].forEach((key, at) => {
      const facet = facets.get(key)
      if (facet) facet.games++
      else facets.set(key, { key, name: nameOf(game, at), games: 1 })
    })
  }
  return [...facets.values()].sort((a, b) => b.games - a.games).slice(0, MAX_FACETS)
}

export const playersOf = (games: readonly GameEntry[]): Facet[] =>
  facetsOf(games, 'players', ({ players }, seat) => playerWords(toldApart(players)[seat]))

export const tagsOf = (games: readonly GameEntry[]): Facet[] =>
  facetsOf(games, 'tags', ({ tags }, at) => verbatim(tags[at]))

/** The first step at which the event happened, or else the note that holds the words. */
export function placeOf(record: GameRecord, query: Query): { at?: number; through?: number } {
  const { happened } = query
  const texts = record.notes.map(({ text = '' }) => searchable(text))
  const note = happened ? undefined : record.notes[bestNote(texts, wordsOf(query))]
  if (!happened && !note) return {}
  const { moments } = timelineOf(record, 'public', lineThrough(record, note?.at.node))
  const at = note
    ? indexOfAnchor(moments, note.at)
    : moments.findIndex(({ step }) => eventsOf(step).some((event) => event === happened))
  return at < 0 ? {} : { at, through: note?.at.node }
}
