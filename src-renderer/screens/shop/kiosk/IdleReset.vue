<script setup lang="ts">
import { useEventListener, useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { PATIENT_MINUTES } from '@shared/api/kiosk'
import { useRefereeDraft } from '../../referee/draft'
import { useCompanion } from '../teach/companion/game'
import { t } from '../../../base/language'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import { useKiosk } from '../../../base/kiosk'

const WARNING_SECONDS = 15

const emit = defineEmits<{ reset: [] }>()
const kiosk = useKiosk()
const idleSeconds = ref(0)
const { hasScore, isMidGame } = useRefereeDraft()
const companion = useCompanion()
// A table that keeps its score here is not idle between rounds, whichever screen it left on show.
const isPlaying = computed(() => isMidGame.value || companion.isMidGame.value || companion.hasScore.value)
const minutes = computed(() => (kiosk.patient || isPlaying.value ? PATIENT_MINUTES : kiosk.state.idleMinutes))
const left = computed(() => 60 * minutes.value - idleSeconds.value)

let lastTouch = Date.now()
function wake(): void {
  lastTouch = Date.now()
  idleSeconds.value = 0
}

// The warning stays until the finger lifts, or the tap would land on whatever lies under it.
useEventListener(['click', 'keydown', 'wheel'], wake, { capture: true, passive: true })
useEventListener('pointermove', () => left.value > WARNING_SECONDS && wake(), { passive: true })
useIntervalFn(() => {
  if (kiosk.teaching) return wake()
  idleSeconds.value = Math.floor((Date.now() - lastTouch) / 1000)
  if (left.value > 0) return
  wake()
  emit('reset')
}, 1000)
</script>

<template>
  <ModalDialog
    v-if="left <= WARNING_SECONDS"
    :title="t('Still there?', '還在嗎？')"
    data-testid="still-there"
    @close="wake"
  >
    <p>{{ t(`Starting afresh in ${left} seconds.`, `${left} 秒後會重新開始。`) }}</p>
    <p v-if="hasScore">{{ t('The referee’s rounds and scores will be erased.', '裁判記下的回合和分數都會清掉。') }}</p>
    <p v-if="companion.hasScore.value">
      {{ t('The score pad is kept, under “The last game’s score”.', '計分表會留著，按「上一局的分數」就能找回來。') }}
    </p>
    <template #actions>
      <button type="button" class="button primary big" @click="wake">{{ t('We are still here', '我們還在') }}</button>
    </template>
  </ModalDialog>
</template>
