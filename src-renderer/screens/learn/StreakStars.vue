<script setup lang="ts">
import { Star } from '@lucide/vue'
import { MASTERY_STREAK } from '@shared/api/learn'
import { t } from '../../base/language'

defineProps<{ streak: number }>()
</script>

<template>
  <span
    class="stars"
    role="img"
    :aria-label="t(`${streak} of ${MASTERY_STREAK} in a row`, `連續答對 ${streak} 題，目標 ${MASTERY_STREAK} 題`)"
  >
    <Star v-for="star in MASTERY_STREAK" :key="star" :class="{ won: star <= streak }" />
  </span>
</template>

<style scoped>
.stars {
  display: inline-flex;
  flex: none;
  color: var(--edge);
}
.won {
  color: var(--caution);
  fill: var(--sun);
}
</style>
