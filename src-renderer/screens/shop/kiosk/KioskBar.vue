<script setup lang="ts">
import { House, Lock, RotateCcw } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { useRefereeDraft } from '../../referee/draft'
import { useCompanion } from '../teach/companion/game'
import FormDialog from '../../../stage/sheet/FormDialog.vue'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import LanguageSwitch from '../../../base/LanguageSwitch.vue'
import IconButton from '../../../base/ui/IconButton.vue'
import IdleReset from './IdleReset.vue'
import { useKiosk } from '../../../base/kiosk'
import UnlockDialog from './UnlockDialog.vue'

const router = useRouter()
const kiosk = useKiosk()
const referee = useRefereeDraft()
const companion = useCompanion()
const hasScore = computed(() => referee.hasScore.value || companion.hasScore.value)
const unlocking = ref(false)
const erasing = shallowRef<() => Promise<void>>()

// Both leave the customers' screen first, so that whatever it sends on closing goes to their own visit.
async function reset(): Promise<void> {
  unlocking.value = false
  erasing.value = undefined
  await router.push('/kiosk')
  await call('kiosk.reset', {})
}

/** Nobody chose this, so the score pad is handed on to the next visit. It holds colours and numbers, and no name. */
async function resetWhenIdle(): Promise<void> {
  const score = companion.lastScore.value
  const isClearing = () => until(() => kiosk.clearing)
  await Promise.all([isClearing().toBe(true), reset()])
  await isClearing().toBe(false)
  companion.earlier.value = score
}

async function askForPin(): Promise<void> {
  await router.push('/kiosk')
  kiosk.attracting = false
  unlocking.value = true
}

/** Both end the visit, and with it a score that the group is keeping. */
const askFirst = (end: () => Promise<void>) => (hasScore.value ? (erasing.value = end) : end())
</script>

<template>
  <header class="bar row">
    <RouterLink to="/kiosk" class="button" data-testid="kiosk-home" @click="kiosk.attracting = false">
      <House />{{ t('Menu', '主選單') }}
    </RouterLink>
    <b>Jungle Brunch</b>
    <LanguageSwitch @click="kiosk.attracting = false" />
    <button type="button" class="button" data-testid="kiosk-reset" @click="askFirst(reset)">
      <RotateCcw />{{ t('New group', '換下一組') }}
    </button>
    <IconButton :icon="Lock" :label="t('Staff', '店員')" data-testid="kiosk-staff" @click="askFirst(askForPin)" />
  </header>
  <UnlockDialog v-if="unlocking" @close="unlocking = false" />
  <FormDialog
    v-if="erasing"
    :title="t('A score is being kept', '這一桌還在計分')"
    :action="erasing === reset ? t('Erase it and start afresh', '清掉並重新開始') : t('Give the PIN', '輸入密碼')"
    :save="erasing"
    @close="erasing = undefined"
  >
    {{
      erasing === reset
        ? t('A new group erases its rounds and scores.', '換下一組，這一桌的回合和分數都會清掉。')
        : t('Unlocking erases its rounds and scores.', '解鎖之後，這一桌的回合和分數都會清掉。')
    }}
  </FormDialog>
  <IdleReset v-if="!kiosk.attracting || hasScore" @reset="resetWhenIdle" />
</template>

<style scoped>
.bar {
  padding: 0.25rem 0.6rem;
  border-bottom: 1px solid var(--leaf);
  background: var(--canopy);
  color: var(--on-canopy);
  --focus: var(--sun);
}
b {
  flex: 1;
  margin-left: 0.5rem;
  color: var(--sun);
  font-size: 1.2rem;
  font-weight: 900;
}
</style>

<style>
/* Targets for fingers, on every screen that customers can reach. */
:root.kiosk :is(.button, .icon-button, .segments > button, [role='tab'], select) {
  min-width: 2.75rem;
}
:root.kiosk :is(.button:not(.big, .offer), .icon-button, .segments > button, [role='tab'], select) {
  min-height: 2.75rem;
}
:root.kiosk {
  touch-action: pan-x pan-y;
  user-select: none;
}
</style>
