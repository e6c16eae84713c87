import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { MAX_FILE_BYTES } from '@shared/record/record'
import type { App, Connection } from '../../app/app'
import { readLimited } from '../../storage/disk'

const MAX_REQUEST_BYTES = MAX_FILE_BYTES * 1.5

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
}

const HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
}

export interface BrowserHost {
  url: string
  close(): Promise<void>
}

/** Serves the renderer and the API to this computer alone, under a path that is a random token. */
export async function serveToBrowser(app: App, rendererFolder: string): Promise<BrowserHost> {
  const token = Buffer.from(randomBytes(24).toString('hex'))
  const tabs = new Map<string, Connection>()
  const server = createServer((request, response) => {
    respond(request, response).catch(() => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  function isTrusted({ headers }: IncomingMessage, given: Buffer): boolean {
    const fromOurPage = headers.host === host && (headers.origin ?? `http://${host}`) === `http://${host}`
    return fromOurPage && given.length === token.length && timingSafeEqual(given, token)
  }

  function streamEvents(tab: string, response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' }).flushHeaders()
    const connection = app.connect((event) => response.write(`data: ${event}\n\n`))
    tabs.set(tab, connection)
    response.on('close', () => {
      connection.close()
      if (tabs.get(tab) === connection) tabs.delete(tab)
    })
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const end = (status: number, body?: string | Buffer, type = 'application/octet-stream') =>
      response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body)
    const { pathname, searchParams } = new URL(request.url ?? '/', `http://${host}`)
    const [, given = '', ...rest] = pathname.split('/')
    if (!isTrusted(request, Buffer.from(given))) return end(403)

    const path = rest.join('/') || 'index.html'
    const tab = searchParams.get('tab') ?? ''
    if (path === 'events') return streamEvents(tab, response)
    if (request.method === 'POST') {
      const connection = tabs.get(tab)
      const id = Number(searchParams.get('id'))
      if (!connection) return end(410)
      if (path === 'cancel') return end(204, void connection.cancel(id))
      if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) return end(413)
      return end(200, await connection.call(id, await text(request)), 'application/json')
    }
    const isOurs = /^(index\.html|icon\.png|assets\/[\w-][\w.-]*)$/.test(path)
    const file = isOurs ? await readLimited(join(rendererFolder, path)).catch(() => undefined) : undefined
    return file ? end(200, file, CONTENT_TYPES[extname(path)]) : end(404)
  }

  return {
    url: `http://${host}/${token}/`,
    async close() {
      server.close().closeAllConnections()
      await app.close()
    },
  }
}
