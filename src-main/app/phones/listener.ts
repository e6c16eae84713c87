import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import Koa from 'koa'

/** A browser opens up to six, and a hundred phones may load at once. */
export const MAX_CONNECTIONS = 700

/** A connection that says nothing gives up its place. */
const PATIENCE = {
  headersTimeout: 10_000,
  requestTimeout: 10_000,
  keepAliveTimeout: 2000,
  connectionsCheckingInterval: 2000,
}
const STALLED_MS = 30_000

interface Served {
  plain: Buffer
  zipped: Buffer
  tag: string
}

/** By the path of its address. */
export type Site = ReadonlyMap<string, Served>

/** Compresses each file once, off the main thread, so that a request costs next to nothing. */
export async function siteOf(files: ReadonlyMap<string, Uint8Array>): Promise<Site> {
  const site = new Map<string, Served>()
  for (const [name, bytes] of files) {
    const plain = Buffer.from(bytes)
    const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`
    site.set(`/${name}`, { plain, zipped: await promisify(gzip)(plain), tag })
  }
  return site
}

export interface Listener {
  port: number
  /** How many devices have asked for the first page. */
  visitors(): number
  close(): Promise<void>
}

/** Answers GET and HEAD for the site's files, from memory. It has no way to the disk or to the app. */
export async function listen(
  site: () => Promise<Site>,
  host: string,
  port: number,
  maxConnections = MAX_CONNECTIONS,
): Promise<Listener> {
  const visitors = new Set<string>()
  const koa = new Koa()
  // A phone that walks out of range is no fault of the app's.
  koa.silent = true
  koa.use(async (context) => {
    context.set({ 'X-Content-Type-Options': 'nosniff', 'Cache-Control': 'no-cache' })
    if (context.method !== 'GET' && context.method !== 'HEAD') {
      context.status = 405
      return context.set({ Allow: 'GET, HEAD', Connection: 'close' })
    }
    const path = context.path === '/' ? '/index.html' : context.path
    const file = (await site()).get(path)
    if (!file) return
    if (path === '/index.html') visitors.add(context.ip)
    const zipped = context.acceptsEncodings('gzip', 'identity') === 'gzip'
    context.type = extname(path)
    context.etag = file.tag
    context.vary('Accept-Encoding')
    context.body = zipped ? file.zipped : file.plain
    if (context.fresh) context.status = 304
    else if (zipped) context.set('Content-Encoding', 'gzip')
  })

  const server = createServer(PATIENCE, koa.callback()).setTimeout(STALLED_MS)
  server.maxConnections = maxConnections
  await once(server.listen(port, host), 'listening')
  // Failing to accept one connection must not end the app.
  server.on('error', () => undefined)
  return {
    port: (server.address() as AddressInfo).port,
    visitors: () => visitors.size,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
