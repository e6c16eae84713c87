import type { Pinia, Store } from 'pinia'
import { nextTick } from 'vue'
import type { KioskState } from '@shared/api/kiosk'
import { call, onEvent } from '../base/api'
import { forgetRecovered, openDrafts } from '../base/drafts'
import { notify, toasts } from '../base/toasts'
import { useKiosk } from '../base/kiosk'
import { router } from './router'

const CUSTOMER_SCREENS =
  /^\/(kiosk|learn|drill|puzzles|play|watch|retry|referee|rules|companion|teach\/(show|auto))(\/|$)/

/** The stores that hold nothing of a customer's, and show nothing of the staff's. */
const LASTING_STORES = ['settings', 'kiosk']

/** Returns the way to throw every other store away. Each is made afresh when it is next used. */
function trackStores(pinia: Pinia): () => void {
  const stores = new Set<Store>()
  pinia.use(({ store }) => void (LASTING_STORES.includes(store.$id) || stores.add(store)))
  return () => {
    for (const store of stores) {
      store.$dispose()
      Reflect.deleteProperty(pinia.state.value, store.$id)
    }
    stores.clear()
  }
}

/** Keeps a locked window to the customers' screens, and wipes it whenever the kiosk changes hands. */
export async function followLock(pinia: Pinia): Promise<void> {
  const forgetStores = trackStores(pinia)
  const kiosk = useKiosk()

  router.beforeEach(({ path }) => {
    if (!kiosk.locked) return path === '/kiosk' ? '/teach/kiosk' : true
    if (CUSTOMER_SCREENS.test(path)) return true
    if (path === '/' || path === '/teach' || router.currentRoute.value.path === '/kiosk') return '/kiosk'
    void import('@shared/api/kiosk').then(({ STAFF_ONLY }) => notify(STAFF_ONLY))
    return false
  })

  async function changeHands(state: KioskState): Promise<void> {
    if (router.currentRoute.value.path === '/teach/audience') return window.close()
    kiosk.clearing = true
    await nextTick()
    forgetStores()
    forgetRecovered()
    toasts.value = []
    await openDrafts()
    kiosk.state = state
    kiosk.attracting = true
    await router.replace(state.locked ? '/kiosk' : '/teach')
    kiosk.clearing = false
  }

  onEvent('kiosk.changed', changeHands)
  const [state] = await Promise.all([call('kiosk.state', {}), openDrafts()])
  kiosk.state = state
  if (kiosk.locked || router.currentRoute.value.path === '/kiosk') await changeHands(state)
}
