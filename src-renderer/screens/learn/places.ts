import { z } from 'zod'
import { call } from '../../base/api'
import { useDraft } from '../../base/drafts'

/** Where one learner has left each chapter, drill and check. */
export const placesOf = (learner: number) => useDraft(`learning:${learner}`, z.record(z.string(), z.unknown()))

export interface Place<Kept> {
  left?: Kept
  /** `undefined` forgets the place. */
  keep(place: Kept | undefined): void
}

/** One place of the learner at the screen. */
export async function openPlace<Kept>(name: string, schema: z.ZodType<Kept>): Promise<Place<Kept>> {
  const places = placesOf((await call('learn.overview', {})).current)
  return {
    left: schema.safeParse(places.value?.[name]).data,
    keep: (place) => (places.value = { ...places.value, [name]: place }),
  }
}
