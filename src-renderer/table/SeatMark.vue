<script setup lang="ts">
import { seatMarkSvg } from '@shared/picture/art'
import type { Colour } from '@shared/game/seats'
import InlineArt from './InlineArt.vue'

defineProps<{ colour: Colour }>()
</script>

<template>
  <InlineArt class="seat-mark" :svg="seatMarkSvg(colour)" />
</template>

<style>
:where(.seat-mark) {
  width: 1em;
}
</style>
