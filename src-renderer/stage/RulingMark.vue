<script setup lang="ts">
// Says whose ruling it is: ours, until the store has found it in its rulebook.
import { computed } from 'vue'
import type { Options } from '@shared/game/options'
import { CONFIRMED_MARK, markOf } from '@shared/settings/rulebook-answers'
import type { Aside } from '@shared/words/rulebook'
import { t } from '../base/language'
import { useSettings } from '../base/settings'

const { aside, options } = defineProps<{ aside: Aside; options: Options }>()
const settings = useSettings()
const mark = computed(() => markOf(aside, options, settings.setup.confirmedOptions))
</script>

<template>
  <span :class="['mark', { confirmed: mark === CONFIRMED_MARK }]">{{ t(mark) }}</span>
</template>

<style scoped>
.mark {
  padding: 0 0.4em;
  border: 1px solid currentColor;
  border-radius: 0.4em;
  font-size: 0.85em;
  font-weight: 700;
  white-space: nowrap;
}
.confirmed {
  background: var(--leaf-wash);
  color: var(--leaf-ink);
}
</style>
