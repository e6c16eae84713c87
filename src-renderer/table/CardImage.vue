<script setup lang="ts">
import { cardSvg } from '@shared/picture/art'
import type { Face, HiddenCard } from '@shared/game/cards'
import type { Colour } from '@shared/game/seats'
import type { Language } from '@shared/text/text'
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
