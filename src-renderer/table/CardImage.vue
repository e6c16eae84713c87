<script setup lang="ts">
import { cardSvg } from '@shared/art'
import type { Face, HiddenCard } from '@shared/cards'
import type { Colour } from '@shared/seats'
import type { Language } from '@shared/text'
import InlineArt from './InlineArt.vue'

defineProps<{ card: Face | HiddenCard; colour?: Colour; language: Language }>()
</script>

<template>
  <InlineArt class="card-image" :svg="cardSvg(card, colour, language)" />
</template>

<style>
:where(.card-image) {
  width: 5rem;
}
</style>
