import { z } from 'zod'
import type { EntryView } from '@shared/api/entry'
import { namedFaces } from '@shared/settings/card-amendment'
import { sheetSchema, type Sheet } from '@shared/record/sheet'
import { useDraft } from '../../base/drafts'

export const isHalf = ({ up, down }: Sheet['seats'][number]): boolean => !up !== !down

/** A record holds only whole plays, so a seat's first card waits in a draft, by the number of its round. */
export function useFirstCards(id: string) {
  const draft = useDraft(`entry:${id}`, z.record(z.string(), sheetSchema.shape.seats))

  function set(round: number, seats?: Sheet['seats']): void {
    const all: Record<string, Sheet['seats']> = { ...draft.value, [round]: seats ?? [] }
    const rounds = Object.entries(all).filter(([, kept]) => kept.some(isHalf))
    draft.value = rounds.length > 0 ? Object.fromEntries(rounds) : undefined
  }

  return {
    keep: ({ reading, sheet }: EntryView) => set(reading.round, sheet.seats),
    discard: ({ reading }: EntryView) => set(reading.round),

    /** The stored sheet with its first cards put back, if it has any. */
    restore({ reading, sheet, cards }: EntryView): Sheet | undefined {
      const kept = draft.value?.[reading.round] ?? []
      const inSet = (card?: string) => namedFaces(cards).some(({ name }) => name === card)
      const seats = sheet.seats.map((seat, at) => {
        const first = kept.at(at)
        const fits = first && !seat.up && isHalf(first) && inSet(first.up ?? first.down)
        return fits ? { ...seat, up: first.up, down: first.down } : seat
      })
      return seats.some(isHalf) ? { ...sheet, seats } : undefined
    },
  }
}
