import type { shareRoutes } from '@shared/api/share'
import { setupOf } from '@shared/settings/store-setup'
import { questionIn, wordsOfQuestion } from '@shared/record/author-questions'
import { EXPORT_FORMATS, sharedRecord } from '../../export/formats'
import { fileStem } from '../../storage/game-folder'
import { BRANCH_MARK, branchNotice, sharedLine } from '../../export/branch'
import { picturePage, reportPage } from '../../export/pages'
import { withWordsHidden } from '../../export/privacy'
import { storyOf, type Sharing } from '../../export/story'
import { sampleNamed } from '../samples'
import { desktopOf, saveFile } from '../client'
import type { Handlers, Services } from '../services'
import { fontsFor } from '../../storage/fonts'

export function shareHandlers({ gameStore, settings }: Services): Handlers<typeof shareRoutes> {
  async function prepare({ id, language, privacy = {}, through, asShown }: Sharing & { id: string }, showsLine = true) {
    const record = await gameStore.read(id)
    const store = setupOf(settings.value)
    const sharing = { language, privacy, through, asShown, title: sampleNamed(id)?.title, store, fontsFor }
    // A file's name must give away no more than its content.
    const named = withWordsHidden(record, privacy, language)
    const stem = fileStem({ ...named, title: named.title ?? sharing.title?.[language] })
    const isBranch = showsLine && sharedLine(record, through).branch
    return { record, sharing, name: isBranch ? `${stem} ${BRANCH_MARK[language]}` : stem }
  }

  return {
    'print.pdf': async ({ name, html }, { client }) => ({
      saved: await saveFile(client, name, await desktopOf(client).pdfOf(html)),
    }),
    'print.png': async ({ name, base64 }, { client }) => ({
      saved: await saveFile(client, name, Buffer.from(base64, 'base64')),
    }),
    'games.export': async (request, { client }) => {
      const showsLine = request.format === 'html' || (request.format === 'text' && request.asShown === true)
      const { record, sharing, name } = await prepare(request, showsLine)
      const { make, extension } = EXPORT_FORMATS[request.format]
      const { text, dropped } = make(record, sharing)
      return { saved: await saveFile(client, name + extension, text), dropped }
    },

    'share.text': async (request) => {
      const { record, sharing } = await prepare(request)
      return EXPORT_FORMATS.text.make(record, sharing)
    },

    'share.words': async (request) => {
      const { record, sharing } = await prepare(request)
      if (request.format === 'jbrunch') {
        const { title, tags = [], nodes, notes } = sharedRecord(record, sharing)
        const words = [
          title,
          ...tags,
          ...nodes.map(({ name }) => name),
          ...notes.flatMap((note) => [note.text, ...wordsOfQuestion(questionIn(note))]),
        ]
        return { words: words.flatMap((text) => text || []) }
      }
      const { title, branch, gameNotes, roundNotes, stepNotes, questions } = storyOf(record, sharing)
      const notes = [gameNotes, ...roundNotes.values(), ...stepNotes.values()].flat()
      const words = [
        title[request.language],
        ...notes.flatMap(({ text }) => text || []),
        ...questions.flatMap(({ authored }) => wordsOfQuestion(authored)),
      ]
      return { words, branch: branch && branchNotice(branch) }
    },

    'share.report': async (request) => {
      const { record, sharing, name } = await prepare(request)
      return { name, html: reportPage(storyOf(record, sharing)) }
    },

    'share.picture': async ({ at, scope, ...request }) => {
      const { record, sharing, name } = await prepare(request)
      const story = storyOf(record, sharing)
      const place = `R${story.moments.at(at)?.frame.round ?? 1}${scope === 'step' ? `-${at + 1}` : ''}`
      return { name: `${name} ${place}`, html: picturePage(story, at, scope) }
    },
  }
}
