<script setup lang="ts">
// One way for a table to turn out: played from where the ways part, and told in words.
import { computed, watch } from 'vue'
import type { Outcome } from '@shared/api/store'
import { narrate } from '@shared/words/narration'
import { language, t } from '../../../base/language'
import { useSettings } from '../../../base/settings'
import { usePlayback } from '../../../stage/playback'
import GameTable from '../../../table/GameTable.vue'

/** The sentences stay on show, so a step need not wait to be read. */
const STEP_MS = 1700

const { outcome, run } = defineProps<{ outcome: Outcome; /** A new number plays it again. */ run: number }>()
const settings = useSettings()
const moments = computed(() => outcome.moments)
const playback = usePlayback(moments, { speed: () => settings.speed, dwell: () => STEP_MS, openingMs: STEP_MS })
const { moment, cursor } = playback
watch(
  () => [outcome, run],
  () => playback.rewind({ play: true }),
  { immediate: true },
)
</script>

<template>
  <div class="clearing" inert>
    <GameTable
      :frame="moment?.frame ?? outcome.opening"
      :step="moment?.step"
      :players="outcome.players"
      :language="language"
      :motion="playback.motion.value"
      :speed="playback.speed.value"
    />
  </div>
  <ol>
    <li v-for="({ step }, at) in moments" :key="at" :class="{ now: at === cursor }">
      {{ t(narrate(step, outcome.players)) }}
    </li>
  </ol>
</template>

<style scoped>
.clearing {
  min-height: 14rem;
}
.clearing > * {
  position: absolute;
}
ol {
  font-size: 0.88rem;
  line-height: 1.3;
}
li {
  padding: 0.05rem 0.5rem;
  border-left: 0.25rem solid var(--line);
}
.now {
  border-color: var(--caution);
  background: var(--sun-wash);
}
</style>
