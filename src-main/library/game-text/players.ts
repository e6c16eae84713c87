import { Problem } from '@shared/problem'
import { COLOUR_WORDS, COLOURS, MAX_PLAYERS, MIN_PLAYERS, playerWords, type Colour, type Player } from '@shared/seats'
import { say, type Language } from '@shared/text'
import { excerpt, fold } from '@shared/typing'

const SEPARATORS = /[,，､、;；。﹐﹑﹔]/g
const LOOSE_SEPARATORS = [/ (?:and|vs\.?|&) /i, /[+＋/／]/, / /, /[和與跟]/]
const MAX_NAME = 100

const cut = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((name) => name.trim())
    .filter((name) => fold(name) !== '')

/** A name may hold spaces, so the labels of the seats' lines settle where one ends. */
function namesIn(typed: string, labels: ReadonlySet<string | undefined>): string[] {
  const isLabel = (name: string): boolean => labels.has(fold(name))
  const undotted = (name: string): string => (isLabel(name) ? name : name.replace(/[.．]$/, ''))
  const pieces = cut(typed.replace(/\s+/g, ' '), SEPARATORS)
  return pieces.flatMap((piece) => {
    if (isLabel(piece)) return [piece]
    const ways = LOOSE_SEPARATORS.map((separator) => cut(` ${piece}`, separator))
    const labelled = [[piece], ...ways]
      .map((names) => names.map(undotted))
      .find((names) => names.length > 0 && names.every(isLabel))
    const guessed = pieces.length === 1 ? ways.find((names) => names.length > 1) : undefined
    return labelled ?? guessed ?? [piece]
  })
}

function colourNamed(name: string): Colour | undefined {
  const word = fold(name).replace(/^(.)色?$/, '$1方')
  return COLOURS.find((colour) => Object.values(COLOUR_WORDS[colour]).map(fold).includes(word))
}

/** A player called Green gets the green cards. */
function withColours(names: readonly string[]): Player[] {
  const own = names.map(colourNamed).map((colour, seat, all) => (all.indexOf(colour) === seat ? colour : undefined))
  const spare = COLOURS.filter((colour) => !own.includes(colour))
  return names.map((name, seat) => ({ colour: own[seat] ?? (spare.shift() as Colour), name }))
}

export function parsePlayers(typed: string, labels: ReadonlySet<string | undefined>): Player[] {
  const names = namesIn(typed, labels)
  if (names.length < MIN_PLAYERS || names.length > MAX_PLAYERS) {
    const why = say(
      `a game has ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${names.length}`,
      `玩家必須是 ${MIN_PLAYERS} 到 ${MAX_PLAYERS} 人，這裡有 ${names.length} 人`,
    )
    throw new Problem('player-count', why)
  }
  const twice = names.find((name, seat) => names.map(fold).indexOf(fold(name)) < seat)
  if (twice !== undefined) {
    const name = excerpt(twice)
    throw new Problem('same-name', say(`two players are called "${name}"`, `有兩位玩家都叫「${name}」`))
  }
  return withColours(names)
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
    const plain = playerWords(player)
      [language].replace(SEPARATORS, ' ')
      .replace(/[\s\x85]+/g, ' ')
    const short = [...plain.replace(/^[-－﹣ ]+/, '')].slice(0, MAX_NAME).join('').trim()
    const base = fold(short) === '' ? COLOUR_WORDS[player.colour][language] : short
    let name = base
    for (let nth = 2; names.map(fold).includes(fold(name)); nth++) name = `${base} ${nth}`
    names.push(name)
  }
  return names
}
