import isEqual from 'fast-deep-equal'
import pLimit from 'p-limit'
import type { wifiRoutes, WifiState } from '@shared/api/phones'
import { setupOf, type StoreSetup } from '@shared/settings/store-setup'
import { Problem } from '@shared/text/problem'
import { say } from '@shared/text/text'
import { pocketFiles } from '../../storage/pocket-files'
import type { Handlers, Services } from '../services'
import { addressesOf } from './addresses'
import type { Listener, Site } from './listener'

const notOurs = (address: string): Problem =>
  new Problem(
    'no-such-address',
    say(
      `This computer no longer has the address ${address}. Check its connection, and choose another.`,
      `這台電腦已經沒有 ${address} 這個位址了。請檢查網路連線，再選一個。`,
    ),
  )

const cannotListen = (address: string, { code }: NodeJS.ErrnoException): Problem =>
  new Problem(
    'cannot-share',
    say(
      `The system did not let the app share on ${address} (${code}). A firewall or security program may be stopping it.`,
      `系統不允許在 ${address} 上分享（${code}），可能是被防火牆或防毒軟體擋住了。`,
    ),
  )

export function wifiHandlers({ settings, beforeClose }: Services): Handlers<typeof wifiRoutes> {
  const inTurn = pLimit(1)
  let sharing: { address: string; listener: Listener } | undefined
  let made: { setup: StoreSetup; site: Promise<Site> } | undefined

  /** Follows the store's set-up, so that a change reaches the next phone. */
  function site(): Promise<Site> {
    const setup = setupOf(settings.value)
    if (!made || !isEqual(made.setup, setup))
      made = { setup, site: pocketFiles(setup).then(async (files) => (await import('./listener')).siteOf(files)) }
    return made.site
  }

  function state(): WifiState {
    const addresses = addressesOf()
    if (!sharing) return { addresses }
    const { address, listener } = sharing
    const { port } = listener
    return { addresses, shared: { address, port, url: `http://${address}:${port}/`, visitors: listener.visitors() } }
  }

  async function stop(): Promise<WifiState> {
    await sharing?.listener.close()
    sharing = made = undefined
    return state()
  }
  beforeClose.push(() => inTurn(stop))

  return {
    'wifi.state': state,
    'wifi.stop': () => inTurn(stop),
    'wifi.share': ({ address, port }) =>
      inTurn(async () => {
        if (!addressesOf().some((ours) => ours.address === address)) throw notOurs(address)
        await stop()
        await site()
        const { listen } = await import('./listener')
        const listener = await listen(site, address, port)
          .catch(() => listen(site, address, 0))
          .catch((error) => Promise.reject(cannotListen(address, error)))
        sharing = { address, listener }
        return state()
      }),
  }
}
