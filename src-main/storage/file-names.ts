import type { GameRecord } from '@shared/record/record'

const MAX_STEM_CHARACTERS = 50

/** A file name, less its extension, that every system accepts whatever the title and names hold. */
export function fileStem({ date, title, players }: GameRecord): string {
  const words = [date, title || players.map((player) => player.name ?? player.colour).join(' ')].join(' ')
  const plain = words
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}\p{M}_-]+/gu, ' ')
    .replace(/^[\s-]+/, '')
  const stem = [...plain].slice(0, MAX_STEM_CHARACTERS).join('').trim()
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem)
  return stem === '' || reservedOnWindows ? `game ${stem}`.trim() : stem
}
