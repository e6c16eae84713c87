<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import type { Overview } from '@shared/api/learn'
import { RULEBOOK, SECTIONS } from '@shared/words/rulebook'
import { t } from '../../base/language'
import { LEVEL_WORDS } from './store'
import StreakStars from './StreakStars.vue'

defineProps<{ mastery: Overview['mastery'] }>()
</script>

<template>
  <div class="board panel">
    <section v-for="section in SECTIONS" :key="section.clauses[0]">
      <h3>{{ t(section.title) }}</h3>
      <RouterLink
        v-for="id in section.clauses"
        :key="id"
        :to="`/drill/${id}`"
        :title="t(LEVEL_WORDS[mastery[id].level])"
        :data-rule="id"
        :data-level="mastery[id].level"
      >
        <span class="name">{{ t(RULEBOOK[id].title) }}</span>
        <CircleAlert v-if="mastery[id].level === 'weak'" class="weak" />
        <span class="visually-hidden">{{ t(LEVEL_WORDS[mastery[id].level]) }}</span>
        <StreakStars :streak="mastery[id].streak" />
      </RouterLink>
    </section>
  </div>
</template>

<style scoped>
.board {
  padding: 0.8rem 0.8rem 0.2rem;
  columns: 15rem;
  column-gap: 1.2rem;
}
section {
  padding-bottom: 0.7rem;
  break-inside: avoid;
}
h3 {
  padding: 0 0.4rem 0.15rem;
  color: var(--leaf-ink);
  font-size: 0.85rem;
}
a {
  position: relative;
  display: flex;
  gap: 0.3rem;
  align-items: center;
  margin-bottom: 1px;
  padding: 0.2rem 0.4rem;
  border-radius: 0.5rem;
  color: inherit;
  font-size: 0.9rem;
  text-decoration: none;
}
a[data-level='mastered'] {
  background-color: var(--leaf-wash);
}
a[data-level='weak'] {
  background-color: var(--danger-wash);
}
a:hover {
  background-image: linear-gradient(var(--hover), var(--hover));
}
.name {
  flex: 1;
}
.weak {
  color: var(--danger);
}
</style>
