import { Problem, type ProblemData } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { namesCard } from './asides'
import type { Line } from './lines'

// Where one game's own lines end: at a second game, or at a forum signature.

const DASHES = /^--(?!-)/
const RULE = /^[-–—─_=]+$/

const isPlay = ({ field, text }: Line): boolean => field === 'end' || field === 'plants' || (!field && namesCard(text))

/** The index of the first line of another game: it lists its players, and starts again from round 1. */
function secondGameAt(lines: readonly Line[]): number | undefined {
  const firstPlayers = lines.findIndex(({ field }) => field === 'players')
  let players: number | undefined
  let lastOwn = firstPlayers
  let hasRounds = false
  for (let at = firstPlayers + 1; at < lines.length; at++) {
    const line = lines[at]
    if (line.field === 'players' && hasRounds && !namesCard(line.value)) players = at
    else if (line.round === 1 && players !== undefined) {
      // Its title and date stand above its players.
      const heading = lines
        .slice(lastOwn + 1, players)
        .findIndex(({ field, typed }) => (field ? field !== 'note' : /^[-–—=#]{2}/.test(typed)))
      return heading < 0 ? players : lastOwn + 1 + heading
    } else if (line.round !== undefined || (isPlay(line) && players === undefined)) {
      hasRounds ||= line.round !== undefined
      players = undefined
      lastOwn = at
    }
  }
}

function anotherGame(lines: readonly Line[]): ProblemData {
  const [from, to] = [lines[0].number, lines[lines.length - 1].number]
  const why = say(
    `a second game starts here, so lines ${from} to ${to} were not read: give each game a file of its own`,
    `這裡開始是第二場牌局，所以第 ${from} 到 ${to} 行沒有讀入；請把每一場牌局各存成一個檔案`,
  )
  return new Problem('second-game', why).atLine(from).toJSON()
}

/** Dashes start a signature only where no play follows. Anywhere else they are a divider. */
function signatureAt(lines: readonly Line[], isSeat: (line: Line) => boolean): number {
  const players = lines.findIndex(({ field }) => field === 'players')
  let start = lines.length
  let hasFields = false
  for (let at = lines.length - 1; at > players; at--) {
    const line = lines[at]
    const isOfGame = line.field && !['note', 'players'].includes(line.field)
    if (isOfGame || isSeat(line) || (!line.field && /[:：]/.test(line.text) && namesCard(line.text))) break
    hasFields ||= line.field !== undefined || line.round !== undefined
    if ((DASHES.test(line.typed) && line.round === undefined) || (RULE.test(line.typed) && !hasFields)) start = at
  }
  return start
}

export function firstGameOf(lines: readonly Line[]): { game: Line[]; warnings: ProblemData[] } {
  const second = secondGameAt(lines)
  return { game: lines.slice(0, second), warnings: second === undefined ? [] : [anotherGame(lines.slice(second))] }
}

export function withoutSignature(
  lines: readonly Line[],
  isSeat: (line: Line) => boolean,
): { game: Line[]; signature: Line[] } {
  const start = signatureAt(lines, (line) => isSeat(line) && namesCard(line.text))
  return { game: lines.slice(0, start), signature: lines.slice(start) }
}
