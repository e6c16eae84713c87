<script setup lang="ts">
import { Check, Eye } from '@lucide/vue'
import type { Page } from '@shared/api/learn'
import { t } from '../../base/language'

const { pages, finished } = defineProps<{ pages: readonly Page[]; finished: readonly string[] }>()
const current = defineModel<number>({ required: true })

function labelOf({ kind, id, round }: Page, index: number): string {
  const what =
    kind !== 'lesson' ? t('watch', '示範') : finished.includes(id) ? t('done', '已完成') : t('to do', '還沒做')
  if (round) return t(`Round ${round.number}: ${what}`, `第 ${round.number} 回合：${what}`)
  return t(`Page ${index + 1}: ${what}`, `第 ${index + 1} 頁：${what}`)
}
</script>

<template>
  <nav :aria-label="t('Pages of this chapter', '這一章的頁面')">
    <button
      v-for="(page, index) in pages"
      :key="page.id"
      type="button"
      :class="{ done: finished.includes(page.id) }"
      :aria-label="labelOf(page, index)"
      :title="labelOf(page, index)"
      :aria-current="index === current ? 'step' : undefined"
      :data-page="page.id"
      @click="current = index"
    >
      <Eye v-if="page.kind !== 'lesson'" />
      <Check v-else-if="finished.includes(page.id)" />
      <template v-else>{{ page.round?.number ?? '?' }}</template>
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}
button {
  display: grid;
  place-items: center;
  width: 1.7rem;
  height: 1.7rem;
  border: 1px solid var(--edge);
  border-radius: 50%;
  background: var(--card);
  color: var(--soft-ink);
  font-size: 0.8rem;
  font-weight: 800;
}
.done {
  border-color: var(--leaf);
  background: var(--leaf);
  color: var(--on-leaf);
}
[aria-current] {
  box-shadow: 0 0 0 0.2rem var(--sun);
}
</style>
