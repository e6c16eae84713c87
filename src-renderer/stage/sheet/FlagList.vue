<script setup lang="ts">
import type { Flag } from '@shared/game/timeline'
import { t } from '../../base/language'

defineProps<{ flags: readonly Flag[] }>()
</script>

<template>
  <ul v-if="flags.length > 0" data-testid="flags" class="stack">
    <li v-for="({ severity, text }, i) in flags" :key="i" :class="severity">{{ t(text) }}</li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.2rem;
}
li {
  padding: 0.25rem 0.5rem;
  border-radius: 0.4rem;
  background: var(--sun-wash);
  font-size: 0.82rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}
li::first-letter {
  text-transform: uppercase;
}
.error {
  background: var(--danger-wash);
}
</style>
