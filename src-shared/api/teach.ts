import { z } from 'zod'
import { CLAUSE_IDS } from '../game/clauses'
import { LENGTHS } from '../words/teach/scene-ids'
import { SHOWS, type Presentation } from '../words/teach/talk'
import { route } from './route'
import { languagesSchema as languages, playersSchema } from './self-teach'

export const teachRoutes = {
  'teach.current': route(z.object({})).returns<Presentation>(),
  'teach.start': route(
    z.object({ length: z.enum(LENGTHS), players: playersSchema, languages }),
  ).returns<Presentation>(),
  /** During an aside, a step either way comes back to the same place. A step by 0 plays the slide again. */
  'teach.step': route(z.object({ by: z.literal([-1, 0, 1]) })).returns(),
  'teach.jump': route(z.object({ at: z.int().min(0) })).returns(),
  'teach.aside': route(z.object({ clause: z.enum(CLAUSE_IDS) })).returns(),
  'teach.languages': route(z.object({ languages })).returns(),
  'teach.show': route(z.object({ shows: z.enum(SHOWS) })).returns(),
  /** Only where the host has native pickers. A browser opens its own popup. */
  'audience.open': route(z.object({})).returns(),
  'audience.close': route(z.object({})).returns(),
  /** Marks the calling window as the customers'. */
  'audience.join': route(z.object({})).returns(),
}

export interface TeachEvents {
  'teach.changed': Presentation
  /** Tells the customers' window to close. */
  'audience.dismissed': null
}
