import { say, type Language, type Text } from '../../text/text'

/** What fits three rows of a phone. Some voices also fall silent part of the way through a long utterance. */
const WIDEST = 120

const widthOf = (words: string): number => words.length + 1.5 * (words.match(/\p{Script=Han}/gu)?.length ?? 0)

/** Each keeps its closing sign. A full stop ends a sentence only before a space, so that 2.5 stays whole. */
const SENTENCE = /.+?(?:[.!?]+["'”’)]*(?=\s|$)|[。！？]+[」』）]*|$)/gmu
const SMALLER = [/[^,;:，；：、]*[,;:，；：、]+|.+/gu, /\s*\S+/gu, /./gu]

function fitted(words: string, depth = 0): string[] {
  if (widthOf(words) <= WIDEST) return [words]
  const rows = ['']
  for (const piece of (words.match(SMALLER[depth]) ?? []).flatMap((part) => fitted(part, depth + 1))) {
    if (widthOf(rows[rows.length - 1] + piece) > WIDEST) rows.push(piece)
    else rows[rows.length - 1] += piece
  }
  return rows
}

export const sentencesOf = (words: string): string[] =>
  (words.match(SENTENCE) ?? [])
    .flatMap((sentence) => fitted(sentence))
    .map((sentence) => sentence.trim())
    .filter(Boolean)

/** A subtitle for each sentence of the main language, beside what stands at the same place in the other. */
export function subtitlesOf(text: Text, main: Language): Text[] {
  const count = sentencesOf(text[main]).length
  const shares = (words: string, joint: string): string[] => {
    const all = sentencesOf(words)
    const from = (at: number) => Math.floor((at * all.length) / count)
    return Array.from({ length: count }, (_, at) =>
      all.slice(from(at), Math.max(from(at) + 1, from(at + 1))).join(joint),
    )
  }
  const chinese = shares(text['zh-TW'], '')
  return shares(text.en, ' ').map((english, at) => say(english, chinese[at]))
}
