import { networkInterfaces } from 'node:os'
import type { NetworkAddress } from '@shared/api/phones'

const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./
const SELF_ASSIGNED = /^169\.254\./
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i
const WIRELESS = /^wl|wi-?fi|wlan|無線/i

const KINDS: NetworkAddress['kind'][] = ['wifi', 'network', 'virtual', 'public', 'this-computer']

function kindOf(adapter: string, address: string, internal: boolean): NetworkAddress['kind'] {
  if (internal) return 'this-computer'
  if (VIRTUAL.test(adapter) || SELF_ASSIGNED.test(address)) return 'virtual'
  if (!PRIVATE.test(address)) return 'public'
  return WIRELESS.test(adapter) ? 'wifi' : 'network'
}

/** This computer's addresses, with the one that phones most likely reach first. */
export const addressesOf = (adapters = networkInterfaces()): NetworkAddress[] =>
  Object.entries(adapters)
    .flatMap(([adapter, all = []]) =>
      all
        .filter(({ family }) => family === 'IPv4')
        .map(({ address, internal }) => ({ address, adapter, kind: kindOf(adapter, address, internal) })),
    )
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
