<script setup lang="ts">
import { Check } from '@lucide/vue'
import type { PictureName } from '@shared/picture/art/pictures'
import SpeciesPicture from '../../table/SpeciesPicture.vue'

/** `share` is how much of it is done, from 0 to 1. */
defineProps<{
  to: string
  title: string
  note: string
  picture: PictureName
  share?: number
  isNext?: boolean
}>()
</script>

<template>
  <RouterLink :to="to" :class="['tile', 'panel', { done: share === 1, next: isNext }]" :data-done="share === 1">
    <SpeciesPicture class="picture" :species="picture" />
    <span class="words">
      <strong>{{ title }}</strong>
      <span class="fine-print"><Check v-if="share === 1" /> {{ note }}</span>
    </span>
    <span v-if="share" class="bar" :style="{ width: `${share * 100}%` }" />
  </RouterLink>
</template>

<style scoped>
.tile {
  position: relative;
  display: flex;
  gap: 0.6rem;
  align-items: center;
  min-height: 4.6rem;
  padding: 0.5rem 0.6rem;
  overflow: hidden;
  color: inherit;
  text-decoration: none;
}
.tile:hover {
  background-image: linear-gradient(var(--hover), var(--hover));
}
.next {
  border-color: var(--caution);
  background-color: var(--sun-wash);
}
.done {
  background-color: var(--leaf-wash);
}
.picture {
  flex: none;
  width: 3rem;
}
.words {
  display: grid;
  gap: 0.15rem;
  line-height: 1.2;
}
strong {
  font-weight: 800;
}
.lucide {
  vertical-align: -0.25em;
}
.bar {
  position: absolute;
  bottom: 0;
  left: 0;
  height: 0.3rem;
  background: var(--leaf);
}
</style>
