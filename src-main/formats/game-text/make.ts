import { questionNotes } from '@shared/record/author-questions'
import { answersOf } from '@shared/record/held'
import { spellingOf } from '@shared/words/card-spelling'
import { HAND_SIZE } from '@shared/game/moves'
import { recordSchema, ROOT, type GameNode, type GameRecord, type Note } from '@shared/record/record'
import { playerWords } from '@shared/game/seats'
import { say, type Language, type Text } from '@shared/text/text'
import { lineThrough } from '@shared/record/tree'
import { UNKNOWN, type Position, type SeatCards } from '@shared/game/position'
import { unguarded } from '@shared/text/edition'
import { makeCards, makeOptions } from './house-lines'
import { fieldWords, type Field } from './lines'
import { writableNames } from './players'
import { transcriptOf, type SeatTranscript, type Transcript } from './transcript'

export interface Exported {
  text: string
  /** What the format could not hold. */
  dropped: Text[]
}

const WORDS = {
  colon: say(': ', '：'),
  comma: say(', ', '、'),
  arrow: say(' > ', '→'),
  owns: say(' ', '的'),
  takes: say('; takes ', '；吃 '),
  hunts: say('; hunts ', '；獵食 '),
  passes: say('; passes ', '；放棄 '),
  hand: say('; hand ', '；手牌 '),
  spent: say('; spent ', '；已出 '),
  food: say('; food ', '；食物 '),
  none: say('none', '無'),
  ranOut: say('plants', '植物不足'),
}
const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/

/** Only the text of a position can list part of a hand. */
const holdsPartHands = ({ start, stopsPartWay }: Transcript): boolean => stopsPartWay || (start?.round ?? 1) > 1

function whatStopsText(rest: readonly GameNode[], round: number): Text {
  if (rest[0].kind === 'result') return say('the remembered final scores', '憑記憶記下的總分')
  const next = rest.find(
    (node, at) => node.kind === 'gap' || node.kind === 'misplay' || (at > 0 && node.kind === 'refill'),
  )
  if (!next) return say(`round ${round}, which is not complete`, `還沒打完的第 ${round} 回合`)
  return say(
    `the game from round ${round} on: text holds only whole rounds, in a row, played by the rules`,
    `第 ${round} 回合以後的內容：文字牌譜只能記錄連續、完整而且合乎規則的回合`,
  )
}

function droppedFrom(record: GameRecord, line: readonly GameNode[], transcript: Transcript, renamed: boolean): Text[] {
  const { rounds, rest } = transcript
  const { notes } = record
  const written = new Set([ROOT, ...(transcript.start ? [line[0].id] : []), ...rounds.flatMap(({ nodes }) => nodes)])
  const texts = notes.filter(({ text }) => text)
  const hasPartHand =
    !holdsPartHands(transcript) &&
    line.some((node) => node.kind === 'draw' && node.hands.some(({ length }) => length % HAND_SIZE > 0))
  const losses: [unknown, Text][] = [
    [record.nodes.length > line.length, say('branches', '分支')],
    [texts.some(({ at }) => !written.has(at.node)), say('notes outside the rounds written', '不在這些回合裡的筆記')],
    [texts.some(({ scope }) => scope === 'step'), say('which step each note is on', '筆記各屬於哪一步')],
    [
      notes.some((note) => note.mark || note.bookmark || note.shapes?.length),
      say('marks, bookmarks and drawings', '標記、書籤和畫的記號'),
    ],
    [questionNotes(record).length, say('questions', '題目')],
    [record.tags?.length, say('tags', '標籤')],
    [hasPartHand, say('hands that are only partly known', '只知道一部分的手牌')],
    [answersOf(record).length, say('answers about which cards were held', '關於手上有哪些牌的回答')],
    [record.deal, say('the order of the undealt cards', '還沒發出的牌的順序')],
    [renamed, say('the exact spelling of some names', '部分玩家名字原本的寫法')],
    [
      Object.keys(record).some((key) => !(key in recordSchema.shape)),
      say('reviews and other added data', '覆盤結果和其他附加資料'),
    ],
  ]
  return [
    ...(rest.length > 0 ? [whatStopsText(rest, rounds.length + (transcript.start?.round ?? 1))] : []),
    ...losses.filter(([applies]) => applies).map(([, what]) => what),
  ]
}

/** The pieces of one game's text, in one language. */
function writerFor(record: GameRecord, language: Language) {
  const names = writableNames(record.players, language)
  const word = (key: keyof typeof WORDS): string => WORDS[key][language]
  const card = (name: string): string => (name === UNKNOWN ? name : spellingOf(name, record.cards)[language])
  const cards = (list: readonly string[]): string => list.map(card).join(word('comma'))
  const labelled = (name: Field, value: string): string => (fieldWords(name)[language] + word('colon') + value).trim()
  const field = (name: Field, value = ''): string[] => (value ? [labelled(name, value.split(LINE_END).join(' '))] : [])
  const notes = (belongs: (note: Note) => boolean): string[] =>
    record.notes
      .flatMap((note) => (note.text && belongs(note) ? note.text.trim().split(LINE_END) : []))
      .map((text) => labelled('note', text))

  const whose = (animal: { seat: number; card: string }): string =>
    names[animal.seat] + word('owns') + card(animal.card)

  function seatLine(
    { up, down = UNKNOWN, hand = [], spent = [], food, asks, ...did }: SeatCards & Partial<SeatTranscript>,
    seat: number,
  ): string[] {
    const target = asks === 'bat' ? UNKNOWN : did.target && whose(did.target)
    const aim = target ? word('arrow') + target : ''
    const takes = [...(did.byDefault ? [] : (did.wentFor ?? [])), ...(asks === 'food' ? [UNKNOWN] : [])]
    const played = up ? [up, down].map((name) => card(name) + (name === 'bat' ? aim : '')).join(word('comma')) : ''
    const list = (key: keyof typeof WORDS, items: readonly string[] = []) =>
      items.length > 0 ? word(key) + cards(items) : ''
    const all =
      played +
      (did.prey ? word('hunts') + whose(did.prey) : '') +
      list('passes', did.passes) +
      list('takes', takes) +
      list('hand', hand) +
      list('spent', spent) +
      list('food', food)
    return all ? [names[seat] + word('colon') + all.replace(/^[;；] ?/, '')] : []
  }

  const heading = (leader: number, start = ROOT): string[] => [
    ...field('title', record.title),
    ...field('date', record.date),
    ...field('players', names.join(word('comma'))),
    ...field('leader', leader > 0 ? names[leader] : ''),
    ...field('options', makeOptions(record.options)),
    ...field('cards', makeCards(record.cards, language)),
    ...notes(({ at }) => at.node === ROOT || at.node === start),
  ]
  const scores = (points: readonly number[]): string =>
    points.some(Boolean) ? points.map((score, seat) => `${names[seat]} ${score}`).join(word('comma')) : ''
  const round = ({ round = 1, points = [], plants, seats }: Position, scoresKnown = true): string[] => [
    say(`Round ${round}`, `第${round}回合`)[language],
    ...field('scores', scoresKnown ? scores(points) : UNKNOWN),
    ...field('plants', cards(plants) || word('none')),
    ...seats.flatMap(seatLine),
  ]
  return { names, word, field, notes, heading, round }
}

const textOf = (blocks: string[][]): string => `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`

/** From round 1, a text that stops before a play has to say so: see `saysItStops`. */
function sayingItStops(position: Position): Position {
  const waiting = position.seats.filter(({ up }) => !up)
  if (waiting.some(({ hand, spent }) => hand?.length || spent?.length)) return position
  return { ...position, seats: position.seats.map((cards) => (cards.up ? cards : { ...cards, hand: [UNKNOWN] })) }
}

/** A position as game text, with the players, options and cards of `record`. */
export function makePosition(position: Position, record: GameRecord, language: Language): string {
  const { heading, round } = writerFor(record, language)
  return textOf([heading(position.leader ?? 0), round((position.round ?? 1) > 1 ? position : sayingItStops(position))])
}

/** The main line as game text. */
export function makeGameText(record: GameRecord, language: Language): Exported {
  const line = lineThrough(record)
  const transcript = transcriptOf(record, line)
  const { names, word, field, notes, heading, round } = writerFor(record, language)
  const { start } = transcript
  const first = start?.round ?? 1
  const rounds = transcript.rounds.map(({ nodes, plants, seats }, index) => {
    const before = index === 0 && first > 1 ? start : undefined
    const table = {
      round: first + index,
      points: before?.points,
      plants,
      seats: seats.map((cards, seat) => ({
        ...cards,
        hand: cards.hand?.length === HAND_SIZE || holdsPartHands(transcript) ? cards.hand : [],
        spent: before?.spent?.[seat],
        food: before?.food?.[seat],
      })),
    }
    return [
      ...round(first > 1 ? table : sayingItStops(table), !before || before.points !== undefined),
      ...notes(({ at }) => nodes.includes(at.node)),
    ]
  })
  const ending = transcript.endedByPlants ? [field('end', word('ranOut'))] : []
  const renamed = record.players.some((player, seat) => unguarded(playerWords(player)[language]) !== names[seat])
  return {
    text: textOf([heading(start?.leader ?? record.leader, start && line[0].id), ...rounds, ...ending]),
    dropped: droppedFrom(record, line, transcript, renamed),
  }
}
