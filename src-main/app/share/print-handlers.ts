import type { printRoutes } from '@shared/api/print'
import { desktopOf } from '../client'
import { saveFile } from '../save-file'
import type { Handlers } from '../services'

export const printHandlers = (): Handlers<typeof printRoutes> => ({
  'print.pdf': async ({ name, html }, { client }) => ({
    saved: await saveFile(client, name, await desktopOf(client).pdfOf(html)),
  }),
  'print.png': async ({ name, base64 }, { client }) => ({
    saved: await saveFile(client, name, Buffer.from(base64, 'base64')),
  }),
})
