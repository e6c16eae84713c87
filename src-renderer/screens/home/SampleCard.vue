<script setup lang="ts">
import { Play } from '@lucide/vue'
import type { Recipe } from '@shared/words/samples'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import LateFan from './LateFan.vue'

defineProps<{ sample: Recipe }>()
</script>

<template>
  <RouterLink :to="watchLink(sample.id)" class="sample panel" data-testid="sample">
    <div class="picture">
      <LateFan :species="sample.stars" :first-colour="sample.players" />
      <span class="chip">{{ t(`${sample.players} players`, `${sample.players} 人`) }}</span>
      <span class="play"><Play /></span>
    </div>
    <!-- The start-up bench reads when this was painted. -->
    <h3 elementtiming="usable">{{ t(sample.title) }}</h3>
    <p class="fine-print">{{ t(sample.about) }}</p>
  </RouterLink>
</template>

<style scoped>
.sample {
  overflow: hidden;
  color: inherit;
  text-decoration: none;
  transition: box-shadow 0.15s;
}
.sample:hover {
  box-shadow: 0 0.2rem 0.8rem var(--shade);
}
.picture {
  position: relative;
  padding: 0.7rem 0 0.9rem;
  background: var(--leaf-wash);
  font-size: 0.85rem;
}
.chip {
  position: absolute;
  bottom: 0.35rem;
  left: 0.5rem;
  background: var(--card);
}
.play {
  position: absolute;
  right: 0.6rem;
  bottom: -0.9rem;
  display: grid;
  place-items: center;
  width: 2.2rem;
  height: 2.2rem;
  border-radius: 50%;
  background: var(--leaf);
  color: var(--on-leaf);
}
.play svg {
  fill: currentColor;
}
h3 {
  padding: 0.55rem 0.8rem 0.1rem;
}
p {
  padding: 0 0.8rem 0.6rem;
}
</style>
