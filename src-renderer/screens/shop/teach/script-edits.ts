import { computed, shallowReactive } from 'vue'
import { partChanged, withChange, type SceneChange } from '@shared/words/teach/own-script'
import { call } from '../../../base/api'
import { useSetup } from '../use-setup'

const page = crypto.randomUUID()
let serial = 0

/** The changes that are not yet known to be saved, by their part of the script. */
const unsaved = shallowReactive(new Map<string, SceneChange>())
const failed = new Set<string>()

async function send(change: SceneChange): Promise<void> {
  const part = partChanged(change)
  unsaved.set(part, change)
  failed.delete(part)
  try {
    await call('store.changeScene', { change, page, serial: ++serial })
    if (unsaved.get(part) === change) unsaved.delete(part)
  } catch (error) {
    if (unsaved.get(part) === change) failed.add(part)
    throw error
  }
}

/** The saved script under this window's own changes, so that the echo of an earlier keystroke never moves the caret. */
export function useScriptEdits() {
  const { setup } = useSetup()
  return {
    script: computed(() => [...unsaved.values()].reduce(withChange, setup.value.script)),
    /** Changes that failed go again with it. */
    async change(change: SceneChange): Promise<void> {
      const again = [...unsaved].filter(([part]) => failed.has(part)).map(([, earlier]) => earlier)
      await Promise.all([...again, change].map(send))
    },
  }
}
