// The service worker: a reload works with the connection gone, and takes a new export whenever there is one.
import type { PocketEdition } from '@shared/settings/pocket-edition'

/** Each export writes this at the head of the file. */
declare const EDITION: PocketEdition

interface WorkerEvent {
  request: Request
  waitUntil(work: Promise<unknown>): void
  respondWith(response: Promise<Response>): void
}

/** TypeScript's own types for a worker cannot stand beside those of a page. */
declare const self: {
  registration: { scope: string }
  clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
  addEventListener(name: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void
}

/** How long a poor connection may keep the saved page waiting. */
const PATIENCE_MS = 2500

const { scope } = self.registration
const PAGE = new URL('index.html', scope).href
const FILES = EDITION.addresses.map((address) => new URL(address, scope).href)
/** Other editions on this host have caches of their own. */
const FAMILY = `jungle-brunch ${scope} `
const CACHE = FAMILY + EDITION.version

async function save(): Promise<void> {
  const page = await fetch(PAGE, { cache: 'no-cache' })
  if (!page.ok) throw new Error(`${PAGE}: ${page.status}`)
  const cache = await caches.open(CACHE)
  await cache.addAll(FILES)
  // Some hosts redirect index.html, and a browser refuses a page that is marked as redirected.
  await cache.put(PAGE, new Response(page.body, page))
  await self.skipWaiting()
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name)
  await self.clients.claim()
}

const saved = (address: string) => caches.match(address, { cacheName: CACHE, ignoreVary: true })

async function freshPage(request: Request): Promise<Response> {
  const fresh = fetch(request.url, { cache: 'no-cache', redirect: 'manual' })
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))
  const response = await Promise.race([fresh.catch(() => undefined), late])
  return response && response.status < 400 ? response : ((await saved(PAGE)) ?? fresh)
}

self.addEventListener('install', (event) => event.waitUntil(save()))
self.addEventListener('activate', (event) => event.waitUntil(dropOlder()))
// The rest of the store's site is left alone.
self.addEventListener('fetch', (event) => {
  const { request } = event
  const [address] = request.url.split(/[?#]/)
  if (request.method !== 'GET') return
  if (address === scope || address === PAGE) event.respondWith(freshPage(request))
  else if (FILES.includes(request.url)) event.respondWith(saved(request.url).then((file) => file ?? fetch(request)))
})
