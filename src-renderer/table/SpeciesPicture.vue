<script setup lang="ts">
import { pictureSvg } from '@shared/art'
import type { PictureName } from '@shared/art/pictures'
import InlineArt from './InlineArt.vue'

defineProps<{ species: PictureName }>()
</script>

<template>
  <InlineArt class="species-picture" :svg="pictureSvg(species)" />
</template>

<style>
:where(.species-picture) {
  width: 2em;
}
</style>
