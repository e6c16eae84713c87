import type { gameRoutes } from '@shared/api/games'
import { asProblem } from '@shared/text/problem'
import { isGame, problemOf } from '../../storage/index/entry'
import { summaryOf, viewOf } from './views'
import { listingOf } from '../library/handlers'
import { openPaths, readUpload, takeIn } from '../open-games'
import { playSample, SAMPLES } from '../samples'
import type { Handlers, Services } from '../services'

const RECENT_GAMES = 6

export const gameHandlers = (services: Services): Handlers<typeof gameRoutes> => ({
  'games.samples': () =>
    SAMPLES.map((sample) => {
      const { id, title, about, stars } = sample
      return { ...summaryOf(id, playSample(sample)), title, about, stars }
    }),

  'games.recent': async () => {
    const entries = await services.index.current()
    const games = entries.filter(isGame).slice(0, RECENT_GAMES)
    const since = games.length < RECENT_GAMES ? 0 : games[RECENT_GAMES - 1].time
    const problems = entries.flatMap((entry) => (isGame(entry) || entry.time < since ? [] : [problemOf(entry)]))
    return { games: games.map((game) => listingOf(game)), problems: problems.slice(0, RECENT_GAMES) }
  },

  'games.view': async ({ id, viewer, through }) => viewOf(id, await services.gameStore.open(id), viewer, through),

  'games.refresh': async ({ id, viewer, through, digest }) => {
    const view = viewOf(id, await services.gameStore.open(id), viewer, through)
    return view.digest === digest ? { ...view, timeline: undefined } : view
  },

  'games.upload': async ({ name, base64 }) => {
    try {
      return await takeIn(services, readUpload(services, base64))
    } catch (error) {
      throw asProblem(error).within(name)
    }
  },

  'games.pick': async (_, { client }) => {
    await openPaths(services, (await client.pickers?.pickGames()) ?? [], client.emit)
    return null
  },
})
