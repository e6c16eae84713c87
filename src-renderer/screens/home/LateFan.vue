<script setup lang="ts">
// A fan of cards is only a decoration, and costs as much as the rest of the home screen. It is dealt after the first paint.
import { defineAsyncComponent } from 'vue'
import type { Species } from '@shared/game/cards'
import { firstPaint } from '../../base/first-paint'

defineProps<{ species: readonly Species[]; firstColour?: number }>()
const CardFan = defineAsyncComponent(() => firstPaint.then(() => import('../../table/CardFan.vue')))
</script>

<template>
  <div class="room"><CardFan class="dealt" :species="species" :first-colour="firstColour" /></div>
</template>

<style scoped>
/* As tall as a card, so that nothing moves when they come. */
.room {
  height: 5.6em;
}
.dealt {
  animation: deal 0.25s ease-out;
}
@keyframes deal {
  from {
    opacity: 0;
  }
}
</style>
