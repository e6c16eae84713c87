<script setup lang="ts">
import { cardWords } from '@shared/words/names'
import type { Face } from '@shared/game/cards'
import type { Colour } from '@shared/game/seats'
import { language, t } from '../../base/language'
import CardImage from '../../table/CardImage.vue'

// As wide as `--card-width`, which is never less than a fingertip.
defineProps<{ face: Face; colour?: Colour; label?: string }>()
</script>

<template>
  <button type="button" class="card-button">
    <span class="visually-hidden">{{ label ?? t(cardWords(face)) }}</span>
    <CardImage class="picture" :card="face" :colour="colour" :language="language" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.card-button {
  position: relative;
  flex: none;
  width: var(--card-width, 3.4rem);
  border-radius: 0.4rem;
  touch-action: manipulation;
  transition: translate 80ms;
}
.picture {
  display: block;
  width: 100%;
}
.card-button:hover:not(:disabled) {
  translate: 0 -0.12rem;
}
.card-button:disabled {
  opacity: 0.25;
}
.card-button[aria-pressed='true'] {
  box-shadow:
    0 0 0 0.12rem var(--card),
    0 0 0 0.3rem var(--leaf);
}
</style>
