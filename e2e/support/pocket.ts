import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { devices } from '@playwright/test'
import { PROJECT } from './hosts'

export const PHONES = { small: { width: 360, height: 640 }, large: { width: 390, height: 844 } }
export const BY_TOUCH = { hasTouch: true, isMobile: true }

/** Chromium trusts 127.0.0.1 as it does https. Under this name the same server is as insecure as a shop's network. */
export const SHOP = 'shop.test'
export const SHOP_SWITCHES = [`--host-resolver-rules=MAP ${SHOP} 127.0.0.1`, '--no-proxy-server']

export const exportPocket = (folder: string, ...flags: string[]) =>
  execFileSync(process.execPath, [join(PROJECT, 'out/main/cli.js'), 'pocket', '--out', folder, ...flags])

export async function openPhone(chromium, url, options = {}) {
  const { userAgent } = devices['Pixel 5']
  const phone = { viewport: PHONES.small, ...BY_TOUCH, userAgent, reducedMotion: 'reduce' }
  const page = await chromium.newPage({ ...phone, ...options })
  page.setDefaultTimeout(30_000)
  const errors = []
  page.on('pageerror', (error) => errors.push(error.stack))
  await page.goto(url)
  return { page, errors }
}

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png' }

/** A plain static web host for a folder. While `isDown`, it drops every connection. */
export async function staticHost(folder: string, { compresses = false } = {}) {
  const server = createServer(async (request, response) => {
    if (host.isDown) return void request.socket.destroy()
    const path = decodeURIComponent(new URL(request.url ?? '', 'http://host').pathname).replace(/\/$/, '/index.html')
    host.asked.push(path)
    const file = await readFile(join(folder, path)).catch(() => undefined)
    if (!file) return void response.writeHead(404).end()
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'text/plain')
    // As many hosts do, so that a stale copy would show.
    response.setHeader('Cache-Control', 'max-age=600')
    if (compresses) response.setHeader('Content-Encoding', 'gzip')
    response.end(compresses ? gzipSync(file) : file)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const host = {
    asked: [] as string[],
    isDown: false,
    url: (path = '/', name = '127.0.0.1') => `http://${name}:${port}${path}`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
  return host
}
