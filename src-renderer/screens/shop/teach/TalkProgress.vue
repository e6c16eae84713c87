<script setup lang="ts">
import type { Talk } from '@shared/words/teach/talk'
import { call } from '../../../base/api'
import { t } from '../../../base/language'

defineProps<{ talk: Talk }>()

async function jump(event: Event): Promise<void> {
  const list = event.target as HTMLSelectElement
  // With the focus, the list would take the clicker's keys.
  list.blur()
  await call('teach.jump', { at: list.selectedIndex })
}
</script>

<template>
  <select
    :value="talk.at"
    :aria-label="t('Go to a slide', '跳到某一頁')"
    :style="{ '--done': `${(100 * (talk.at + 1)) / talk.outline.length}%` }"
    data-testid="outline"
    @change="jump"
  >
    <option v-for="({ headline }, at) in talk.outline" :key="at" :value="at">
      {{ at + 1 }} / {{ talk.outline.length }} · {{ t(headline) }}
    </option>
  </select>
</template>

<style scoped>
select {
  border-color: var(--line);
  background: linear-gradient(to right, var(--leaf-wash) var(--done), var(--card) var(--done)) var(--card);
  text-overflow: ellipsis;
}
</style>
