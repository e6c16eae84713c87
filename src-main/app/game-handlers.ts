import type { gameRoutes, GameSummary } from '@shared/api/games'
import { asProblem, type ProblemData } from '@shared/problem'
import { EXPORT_FORMATS, type ExportFormat } from '../library/export-formats'
import { fileStem } from '../library/file-names'
import { readGame } from '../library/read-game'
import { summaryOf, viewOf } from './game-views'
import { openPaths, takeIn } from './open-games'
import { playSample, SAMPLES } from './samples'
import { saveFile } from './save-file'
import type { Handlers, Services } from './services'

const RECENT_GAMES = 6

export const gameHandlers = (services: Services): Handlers<typeof gameRoutes> => ({
  'games.samples': () =>
    SAMPLES.map((sample) => {
      const { id, title, about, stars } = sample
      return { ...summaryOf(id, playSample(sample)), title, about, stars }
    }),

  'games.recent': async () => {
    const games: GameSummary[] = []
    const problems: ProblemData[] = []
    for (const id of await services.library.newestFirst()) {
      if (games.length === RECENT_GAMES) break
      try {
        games.push(summaryOf(id, await services.library.read(id)))
      } catch (error) {
        problems.push(asProblem(error).toJSON())
      }
    }
    return { games, problems }
  },

  'games.view': async ({ id, viewer, through }) => viewOf(id, await services.desk.open(id), viewer, through),

  'games.refresh': async ({ id, viewer, through, digest }) => {
    const view = viewOf(id, await services.desk.open(id), viewer, through)
    return view.digest === digest ? { ...view, timeline: undefined } : view
  },

  'games.upload': async ({ name, base64 }) => {
    try {
      return await takeIn(services, readGame(Buffer.from(base64, 'base64')))
    } catch (error) {
      throw asProblem(error).within(name)
    }
  },

  'games.pick': async (_, { client }) => {
    await openPaths(services, (await client.pickers?.pickGames()) ?? [], client.emit)
    return null
  },

  'games.export': async ({ id, format, language }, { client }) => {
    const record = await services.desk.read(id)
    const { make, extension }: ExportFormat = EXPORT_FORMATS[format]
    const { text, dropped } = await make(record, language)
    const name = fileStem(record) + extension
    return { saved: await saveFile(client, name, text), dropped }
  },
})
