import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { WifiState } from '@shared/api/phones'
import { call } from '../../base/api'

/** The system tells nobody when an address comes or goes. */
const LOOK_EVERY_MS = 3000

/** Whether the pocket edition is shared on the shop's network, and where it could be. */
export function useWifi() {
  const state = shallowRef<WifiState>()
  const follow = async (reply: Promise<WifiState>) => void (state.value = await reply)
  // The next look makes up for one that fails.
  const look = () => follow(call('wifi.state', {})).catch(() => undefined)
  useIntervalFn(look, LOOK_EVERY_MS, { immediateCallback: true })
  return {
    addresses: computed(() => state.value?.addresses),
    shared: computed(() => state.value?.shared),
    share: (address: string) => follow(call('wifi.share', { address })),
    stop: () => follow(call('wifi.stop', {})),
  }
}
