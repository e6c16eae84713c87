<script setup lang="ts">
import type { Grade } from '@shared/review/review'
import { GRADE_WORDS } from '@shared/review/words'
import { t } from '../shell/language'

defineProps<{ grade: Grade }>()
</script>

<template>
  <span class="chip" :data-grade="grade">{{ t(GRADE_WORDS[grade]) }}</span>
</template>

<style scoped>
.chip {
  flex: none;
  white-space: nowrap;
}
[data-grade='best'] {
  background: var(--leaf);
  color: var(--on-leaf);
}
[data-grade='fine'] {
  background: var(--leaf-wash);
}
[data-grade='inaccuracy'] {
  background: var(--sun-wash);
}
[data-grade='mistake'] {
  background: var(--sun);
  color: var(--on-sun);
}
[data-grade='blunder'] {
  background: var(--danger);
  color: var(--card);
}
</style>
