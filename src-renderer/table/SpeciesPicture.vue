<script setup lang="ts">
import { pictureSvg } from '@shared/art'
import type { PlantKind, Species } from '@shared/cards'
import InlineArt from './InlineArt.vue'

defineProps<{ species: Species | PlantKind }>()
</script>

<template>
  <InlineArt class="species-picture" :svg="pictureSvg(species)" />
</template>

<style>
:where(.species-picture) {
  width: 2em;
}
</style>
