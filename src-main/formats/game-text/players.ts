import { Problem } from '@shared/text/problem'
import {
  COLOUR_WORDS,
  COLOURS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  playerWords,
  type Colour,
  type Player,
} from '@shared/game/seats'
import { say, type Language } from '@shared/text/text'
import { twinProblem } from '@shared/record/twin-names'
import { excerpt, fold } from '@shared/text/typing'
import { unguarded } from '@shared/text/edition'
import { undressed } from './dress'
import { LABEL_END, type Line } from './lines'

const SEPARATORS = /[,，､、;；。﹐﹑﹔]/g
const LOOSE_SEPARATORS = [/ (?:and|vs\.?|&) /i, /[+＋/／]/, / /, /[和與跟]/]
const MAX_NAME = 100

const cut = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((name) => name.trim())
    .filter((name) => fold(name) !== '')

const QUOTED = /["“「]([^"”」]+)["”」]/g
const ASIDE = /\s*[(（[【].*$|\s+[-–—]\s.*$/

/** What could be the name at the start of each line that may be a seat's. */
function labelsOf(lines: readonly Line[]): Set<string> {
  const labels = lines.flatMap(({ readings }) =>
    readings
      .map((reading) => fold(reading.slice(0, 2 * MAX_NAME)))
      .flatMap((folded) => {
        const end = folded.includes(':') ? folded.indexOf(':') : folded.search(LABEL_END)
        return end < 0 ? [] : [folded.slice(0, end).trim()]
      }),
  )
  return new Set(labels)
}

/** A name may hold spaces, commas or brackets, so the labels of the seats' lines settle where one ends. */
function namesIn(typed: string, isLabel: (name: string) => boolean): string[] {
  const pieces: string[] = []
  const quoted = [...typed.matchAll(QUOTED)].map(([, name]) => name)
  if (quoted.length > 1 && cut(typed.replace(QUOTED, ''), SEPARATORS).length === 0 && !isLabel(`"${quoted[0]}"`))
    return quoted
  for (const piece of cut(typed.replace(/\s+/g, ' '), SEPARATORS)) {
    const last = pieces.at(-1) ?? ''
    const isOpen = /[(（][^)）]*$/.test(last) && /[)）]/.test(piece) && !isLabel(last)
    const whole = [', ', ',', '、'].map((comma) => last + comma + piece).find((name) => isOpen || isLabel(name))
    if (whole) pieces[pieces.length - 1] = whole
    else pieces.push(piece)
  }
  const isKnown = (name: string): boolean => formsOf(name).some(isLabel)
  return pieces.flatMap((piece) => {
    if (isLabel(piece)) return [piece]
    const ways = LOOSE_SEPARATORS.map((separator) => cut(` ${piece}`, separator))
    const labelled = [...ways, [piece]].find(
      (names) => names.length > (pieces.length === 1 ? 1 : 0) && names.every(isKnown),
    )
    const guessed = pieces.length === 1 ? ways.find((names) => names.length > 1) : undefined
    return labelled ?? guessed ?? [piece]
  })
}

/** A name as typed, and then with less and less round it. */
function formsOf(typed: string): string[] {
  const plain = undressed(typed.replace(/^(?:and|&) /i, '')).replace(/[.．:]$/, '')
  return [typed, typed.replace(/[.．]$/, ''), plain, plain.replace(ASIDE, '')]
}

export function colourNamed(name: string): Colour | undefined {
  const word = fold(name).replace(/^(.)色?$/, '$1方')
  return COLOURS.find((colour) => Object.values(COLOUR_WORDS[colour]).map(fold).includes(word))
}

/** A player called Green gets the green cards. */
function withColours(names: readonly string[]): Player[] {
  const own = names.map(colourNamed).map((colour, seat, all) => (all.indexOf(colour) === seat ? colour : undefined))
  const spare = COLOURS.filter((colour) => !own.includes(colour))
  return names.map((name, seat) => ({ colour: own[seat] ?? (spare.shift() as Colour), name }))
}

export interface Seating {
  players: Player[]
  /** Entries that said more than a name, such as `Mira (host)`. */
  notes: string[]
  /** The following lines that the list ran on into. */
  used: Line[]
}

/** Reads the `Players` line, which may run on into a list. `after` holds the lines that follow it. */
export function parsePlayers({ value }: Line, after: readonly Line[]): Seating {
  const end = after.findIndex(({ field, round }) => field !== undefined || round !== undefined)
  const loose = after.slice(0, end < 0 ? undefined : end)
  const labels = labelsOf(after.slice(loose.length))
  const isLabel = (name: string): boolean => labels.has(fold(name))
  const nameOf = (entry: string): string | undefined => formsOf(entry).find(isLabel)
  const listed = loose.filter(({ text }) => text.length < MAX_NAME && namesIn(text, isLabel).some(nameOf))
  const isNamesOnly = ({ text }: Line): boolean =>
    namesIn(text, isLabel).every((entry) => nameOf(entry) && !fold(value).includes(fold(nameOf(entry) ?? '')))
  const used = value === '' && listed.length === 0 ? loose.slice(0, MAX_PLAYERS + 1) : listed.filter(isNamesOnly)
  const entries = namesIn([value, ...used.map(({ text }) => text)].join(', ').replace(/^, /, ''), isLabel)
  const names = entries.map((entry) => nameOf(entry) ?? entry)
  if (names.length < MIN_PLAYERS || names.length > MAX_PLAYERS) {
    const why = say(
      `a game has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${names.length}`,
      `玩家必須是 ${MIN_PLAYERS} 到 ${MAX_PLAYERS} 人，這裡有 ${names.length} 人`,
    )
    throw new Problem('player-count', why)
  }
  const players = withColours(names)
  const twins = twinProblem(players)
  if (twins) throw twins
  return { players, used, notes: entries.filter((entry, seat) => entry !== names[seat] && ASIDE.test(entry)) }
}

export interface Named {
  seat: number
  /** The folded text after the name. */
  rest: string
}

/** Every seat whose name starts this folded text, the longest name first. Spaces within a name do not count. */
export function seatsStarting(folded: string, players: readonly Player[]): Named[] {
  const found = players.flatMap(({ name = '' }, seat) => {
    const whole = fold(name)
    if (folded.startsWith(whole)) return [{ seat, rest: folded.slice(whole.length), exact: 1 }]
    let at = 0
    for (const char of whole.replaceAll(' ', '')) {
      if (folded[at] === ' ') at++
      if (!folded.startsWith(char, at)) return []
      at += char.length
    }
    return [{ seat, rest: folded.slice(at), exact: 0 }]
  })
  return found
    .sort((a, b) => a.rest.length - b.rest.length || b.exact - a.exact)
    .map(({ seat, rest }) => ({ seat, rest: rest.trim() }))
}

export function notAPlayer(typed: string): Problem {
  const name = excerpt(typed)
  return new Problem('no-such-player', say(`"${name}" is not one of the players`, `玩家名單裡沒有「${name}」`))
}

/** Distinct names that read back as they are written. */
export function writableNames(players: readonly Player[], language: Language): string[] {
  const names: string[] = []
  for (const player of players) {
    const plain = unguarded(playerWords(player)[language])
      .replace(SEPARATORS, ' ')
      .replace(/[\s\x85]+/g, ' ')
    const short = [...plain.replace(/^[-－﹣ ]+/, '')].slice(0, MAX_NAME).join('').trim()
    const base = fold(short) === '' ? COLOUR_WORDS[player.colour][language] : short
    let name = base
    for (let nth = 2; names.map(fold).includes(fold(name)); nth++) name = `${base} ${nth}`
    names.push(name)
  }
  return names
}
