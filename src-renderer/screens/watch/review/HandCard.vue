<script setup lang="ts">
// A card as wide as `--card-width`. A guess has a dashed frame and a question mark.
import type { Face } from '@shared/game/cards'
import type { Colour } from '@shared/game/seats'
import { cardWords } from '@shared/words/names'
import { language, t } from '../../../base/language'
import CardImage from '../../../table/CardImage.vue'

defineProps<{ card: Face; colour?: Colour; guess?: boolean }>()
</script>

<template>
  <span
    class="hand-card"
    role="img"
    :aria-label="t(cardWords(card)) + (guess ? t(' (a guess)', '（推測）') : '')"
    :title="guess ? t('A guess', '推測的牌') : undefined"
    :data-guess="guess || undefined"
  >
    <CardImage class="picture" :card="card" :colour="colour" :language="language" aria-hidden="true" />
  </span>
</template>

<style scoped>
.hand-card {
  position: relative;
  display: block;
  flex: none;
  width: var(--card-width, 2.6rem);
  border-radius: 0.3rem;
}
.picture {
  display: block;
  width: 100%;
}
[data-guess] {
  outline: 0.1rem dashed var(--ink);
  outline-offset: 1px;
}
[data-guess]::after {
  position: absolute;
  top: -0.35rem;
  right: -0.25rem;
  width: 1rem;
  border-radius: 50%;
  background: var(--ink);
  color: var(--card);
  content: '?';
  font-size: 0.75rem;
  font-weight: 800;
  line-height: 1rem;
  text-align: center;
}
</style>
