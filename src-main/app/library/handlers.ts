import { PAGE_SIZE, type GamePage, type libraryRoutes, type ListedGame, type Query } from '@shared/api/library'
import { asProblem } from '@shared/text/problem'
import { fold } from '@shared/text/typing'
import { isGame, problemOf, type GameEntry } from '../../storage/index/entry'
import { GameIndex } from '../../storage/index/game-index'
import { listedGame, placeOf, playersOf, searchGames, tagsOf } from '../../storage/index/search'
import { recordsOf } from '../../storage/index/records'
import { moveLibrary } from '../../storage/move-library'
import { addUnlessKept, readUpload, restoreGame } from '../open-games'
import { sampleNamed } from '../samples'
import type { Handlers, Services } from '../services'

const MAX_DAMAGED = 50

/** A sample keeps its title once it has a file. */
export function listingOf(game: GameEntry, query: Query = {}): ListedGame {
  const listed = listedGame(game, query)
  return { ...listed, title: listed.title ?? sampleNamed(game.id)?.title }
}

async function pageOf(index: GameIndex, query: Query, wanted: number): Promise<GamePage> {
  const entries = await index.current()
  const games = entries.filter(isGame)
  const damaged = entries.flatMap((entry) => (isGame(entry) ? [] : [{ id: entry.id, problem: problemOf(entry) }]))
  const found = searchGames(games, query)
  const page = Math.max(0, Math.min(wanted, Math.ceil(found.length / PAGE_SIZE) - 1))
  return {
    games: found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((game) => listingOf(game, query)),
    page,
    matches: found.length,
    total: games.length,
    damaged: damaged.slice(0, MAX_DAMAGED),
    damagedCount: damaged.length,
    unread: index.unread,
    players: playersOf(games),
    tags: tagsOf(games),
  }
}

export function libraryHandlers(services: Services): Handlers<typeof libraryRoutes> {
  const { library, index, gameStore, settings, windows } = services
  const changed = (): null => {
    windows.tellAll('library.changed', null)
    return null
  }
  const binIndex = new GameIndex(library.bin, changed)
  services.beforeClose.push(() => binIndex.close())

  async function saveAll(): Promise<void> {
    const unsaved = await gameStore.flush()
    if (unsaved) throw unsaved
  }

  return {
    'library.list': ({ query, page, bin }) => pageOf(bin ? binIndex : index, query, page),

    'library.place': async ({ id, query }) => placeOf(await gameStore.read(id), query),

    'library.players': async ({ query }) => recordsOf(searchGames((await index.current()).filter(isGame), query)),

    'library.import': async ({ name, base64, encoding }) => {
      try {
        const { record, warnings } = readUpload(services, base64, encoding)
        await index.complete()
        const { id, duplicate } = await addUnlessKept(services, record)
        return { id, duplicate, warnings }
      } catch (error) {
        throw asProblem(error).within(name)
      }
    },

    'library.tag': async ({ id, tags: typed }) => {
      const tags = typed
        .map((tag) => tag.trim())
        .filter((tag, at, all) => tag !== '' && all.map(fold).indexOf(fold(tag)) === at)
      await gameStore.edit(id, (record) => ({ ...record, tags }))
      return null
    },

    'library.delete': async ({ ids }) => {
      // What comes back out of the bin must hold the last edit.
      await saveAll()
      const binned: string[] = []
      for (const id of ids) {
        await gameStore.forget(id)
        binned.push(await library.handOver(id, library.bin))
      }
      changed()
      return binned
    },

    'library.restore': async ({ ids }) => {
      for (const id of ids) await restoreGame(services, id)
      return changed()
    },

    'library.emptyBin': async () => {
      for (const id of await library.bin.ids()) await library.bin.destroy(id)
      return changed()
    },

    'library.rebuild': async () => {
      await index.reset()
      return null
    },

    'library.folder': () => ({ path: library.folder }),

    'library.move': async ({ bring }, { client }) => {
      const path = await client.pickers?.pickFolder()
      if (path === undefined) return { path: library.folder }
      // A save that fails is no reason to stay: a full disk is why people move.
      await gameStore.flush()
      const before = settings.value.libraryFolder
      const remember = (libraryFolder?: string) => settings.update((value) => ({ ...value, libraryFolder }))
      await moveLibrary(library, path, bring, () =>
        remember(path).catch(async (error: unknown) => {
          await remember(before).catch(() => undefined)
          throw error
        }),
      )
      await gameStore.flush()
      changed()
      return { path: library.folder }
    },
  }
}
