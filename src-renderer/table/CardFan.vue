<script setup lang="ts">
import { computed } from 'vue'
import { animalFaces, STAND_INS, type CardSet } from '@shared/game/card-set'
import type { Species } from '@shared/game/cards'
import { COLOURS } from '@shared/game/seats'
import { language } from '../base/language'
import CardImage from './CardImage.vue'

const {
  species,
  firstColour = 0,
  cards = STAND_INS,
} = defineProps<{ species: readonly Species[]; firstColour?: number; cards?: CardSet }>()
const faces = computed(() => animalFaces(cards).reverse())
const faceOf = (wanted: Species) => faces.value.find((face) => face.species === wanted) ?? faces.value[0]
</script>

<template>
  <div class="fan" aria-hidden="true">
    <CardImage
      v-for="(name, i) in species"
      :key="name"
      class="card"
      :card="faceOf(name)"
      :colour="COLOURS[(firstColour + i) % COLOURS.length]"
      :language="language"
      :style="{ '--offset': i - (species.length - 1) / 2 }"
    />
  </div>
</template>

<style scoped>
.fan {
  display: flex;
  justify-content: center;
}
.card {
  flex: none;
  width: 4em;
  margin: 0 -0.3em;
  filter: drop-shadow(0 0.1em 0.15em rgb(0 0 0 / 35%));
  transform: translateY(calc(var(--offset) * var(--offset) * 0.22em)) rotate(calc(var(--offset) * 8deg));
}
</style>
