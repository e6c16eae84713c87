<script setup lang="ts">
import { pictureSvg } from '@shared/picture/art'
import type { PictureName } from '@shared/picture/art/pictures'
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
