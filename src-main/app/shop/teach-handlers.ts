import type { teachRoutes } from '@shared/api/teach'
import type { ClauseId } from '@shared/game/clauses'
import { exampleSlide, type Presentation, type Show, type Slide, type Talk } from '@shared/words/teach/talk'
import { exampleOf } from '../../tutor/examples'
import { slidesOf } from '../../teach/slides'
import { desktopOf, type Client } from '../client'
import { houseRules, type Handlers, type Services } from '../services'

/** The place in a teach is kept here, so that either window can move it on, and neither takes it along when it closes. */
export function teachHandlers(services: Services): Handlers<typeof teachRoutes> {
  const { windows, settings } = services
  const audience = new Set<Client>()
  let slides: Slide[] = []
  let talk: Talk | undefined
  let shows: Show | undefined
  let showings = 0

  const current = (): Presentation => ({ talk, shows, audience: audience.size > 0 })
  function announce(): null {
    windows.tellAll('teach.changed', current())
    return null
  }

  function show(wanted: number, aside?: ClauseId): null {
    if (!talk) return null
    const at = Math.max(0, Math.min(slides.length - 1, wanted))
    const slide = aside ? exampleSlide(exampleOf(aside, houseRules(services))) : slides[at]
    talk = { ...talk, at, aside, slide, showing: ++showings }
    return announce()
  }

  const stopListening = windows.onRemove((client) => audience.delete(client) && announce())
  services.beforeClose.push(async () => stopListening())

  return {
    'teach.current': current,

    'teach.start': ({ length, players, languages }) => {
      slides = slidesOf(length, { house: houseRules(services), players }, settings.value.script?.skipped)
      shows = 'talk'
      const outline = slides.map(({ scene, headline }) => ({ scene, headline }))
      talk = {
        length,
        players,
        languages,
        outline,
        at: 0,
        slide: slides[0],
        showing: ++showings,
        startedAt: Date.now(),
      }
      announce()
      return current()
    },

    'teach.step': ({ by }) => {
      const { at = 0, aside } = talk ?? {}
      return by === 0 ? show(at, aside) : show(aside ? at : at + by)
    },
    'teach.jump': ({ at }) => show(at),
    'teach.aside': ({ clause }) => show(talk?.at ?? 0, clause),
    'teach.languages': ({ languages }) => {
      talk &&= { ...talk, languages }
      return announce()
    },
    'teach.show': (wanted) => {
      shows = wanted.shows
      return announce()
    },

    'audience.open': (_, { client }) => {
      desktopOf(client).showAudience()
      return null
    },
    'audience.close': () => {
      for (const client of audience) client.emit('audience.dismissed', null)
      return null
    },
    'audience.join': (_, { client }) => {
      audience.add(client)
      return announce()
    },
  }
}
