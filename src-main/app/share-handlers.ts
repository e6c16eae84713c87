import type { shareRoutes } from '@shared/api/share'
import { EXPORT_FORMATS } from '../library/export-formats'
import { fileStem } from '../library/file-names'
import { picturePage, reportPage } from '../library/share/pages'
import { withWordsHidden } from '../library/share/privacy'
import { storyOf, type Sharing } from '../library/share/story'
import { sampleNamed } from './samples'
import { saveFile } from './save-file'
import type { Handlers, Services } from './services'

export function shareHandlers({ desk }: Services): Handlers<typeof shareRoutes> {
  async function prepare({ id, language, privacy = {}, through }: Sharing & { id: string }) {
    const record = await desk.read(id)
    const sharing = { language, privacy, through, title: sampleNamed(id)?.title }
    // A file's name must give away no more than its content.
    const named = withWordsHidden(record, privacy, language)
    return { record, sharing, name: fileStem({ ...named, title: named.title ?? sharing.title?.[language] }) }
  }

  return {
    'games.export': async (request, { client }) => {
      const { record, sharing, name } = await prepare(request)
      const { make, extension } = EXPORT_FORMATS[request.format]
      const { text, dropped } = make(record, sharing)
      return { saved: await saveFile(client, name + extension, text), dropped }
    },

    'share.text': async (request) => {
      const { record, sharing } = await prepare(request)
      return EXPORT_FORMATS.text.make(record, sharing)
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
