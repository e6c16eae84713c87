<script setup lang="ts">
import { MAX_PLAYERS, MIN_PLAYERS } from '@shared/game/seats'
import { t } from '../../base/language'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'

const count = defineModel<number>({ required: true })
const choices = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, i) => MIN_PLAYERS + i).map((value) => ({
  value,
  label: String(value),
}))
</script>

<template>
  <div class="row seat-count" data-testid="seat-count">
    <strong>{{ t('Players', '人數') }}</strong>
    <SegmentedChoice v-model="count" :label="t('Players', '人數')" :choices="choices" />
  </div>
</template>

<style scoped>
.seat-count :deep(button) {
  min-width: 2.75rem;
  min-height: 2.75rem;
  font-size: 1.05rem;
}
</style>
