<script setup lang="ts">
import { useTimestamp } from '@vueuse/core'
import { computed } from 'vue'
import { clockTime, secondsOf } from '@shared/words/teach/script'
import type { Talk } from '@shared/words/teach/talk'
import { t } from '../../../base/language'
import { useSetup } from '../use-setup'

const { talk } = defineProps<{ talk: Talk }>()
const { cues } = useSetup()
const now = useTimestamp({ interval: 1000 })

const plannedFor = (slides: Talk['outline']) =>
  secondsOf([...new Set(slides.flatMap(({ scene }) => scene ?? []))], cues.value)
const used = computed(() => Math.max(0, now.value - talk.startedAt) / 1000)
const isTimed = computed(() => plannedFor([talk.outline[talk.at]]) > 0)
const late = computed(() => isTimed.value && used.value > plannedFor(talk.outline.slice(0, talk.at + 1)))
</script>

<template>
  <p class="clock" role="timer" :aria-label="t('Time used', '已用時間')" data-testid="clock">
    <b>{{ clockTime(used) }}</b>
    <span v-if="isTimed">/ {{ clockTime(plannedFor(talk.outline)) }}</span>
    <span v-if="late" class="chip">{{ t('A little behind', '稍微落後') }}</span>
  </p>
</template>

<style scoped>
.clock {
  display: flex;
  gap: 0.35rem;
  align-items: baseline;
  color: var(--soft-ink);
  font-variant-numeric: tabular-nums;
}
b {
  color: var(--ink);
  font-size: 1.5rem;
}
.chip {
  background: var(--sun-wash);
}
</style>
