<script setup lang="ts">
import { animalFaces, STAND_INS } from '@shared/game/card-set'
import type { Species } from '@shared/game/cards'
import { COLOURS } from '@shared/game/seats'
import { language } from '../base/language'
import CardImage from './CardImage.vue'

const { species, firstColour = 0 } = defineProps<{ species: readonly Species[]; firstColour?: number }>()
const FACES = animalFaces(STAND_INS).reverse()
const faceOf = (wanted: Species) => FACES.find((face) => face.species === wanted) ?? FACES[0]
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
