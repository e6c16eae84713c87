<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import type { Species } from '@shared/game/cards'
import { dietOf } from '@shared/words/teach/player-aid'
import SpeciesPicture from '../../../../table/SpeciesPicture.vue'

const { species } = defineProps<{ species: Species }>()
const diet = computed(() => dietOf(species))
</script>

<template>
  <span v-if="diet.first.length > 0" class="diet" aria-hidden="true">
    <SpeciesPicture v-for="food in diet.first" :key="food" class="first" :species="food" />
    <ChevronRight v-if="diet.fallback.length > 0" />
    <SpeciesPicture v-for="food in diet.fallback" :key="food" class="fallback" :species="food" />
  </span>
</template>

<style scoped>
.diet {
  display: inline-flex;
  align-items: center;
}
.first {
  width: 1em;
}
.fallback {
  width: 0.72em;
}
.lucide {
  width: 0.45em;
  height: 0.45em;
  stroke-width: 4;
}
</style>
