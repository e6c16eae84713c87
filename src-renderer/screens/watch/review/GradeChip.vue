<script setup lang="ts">
import type { Grade } from '@shared/record/review'
import { GRADE_WORDS } from '@shared/words/review'
import { t } from '../../../base/language'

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
/* Only a blunder is filled solid, so that the best and the worst differ without colour too. */
[data-grade='best'] {
  background: var(--leaf-wash);
  box-shadow: inset 0 0 0 0.1rem var(--leaf);
  color: var(--leaf-ink);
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
