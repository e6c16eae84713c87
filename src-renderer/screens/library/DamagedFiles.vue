<script setup lang="ts">
import type { GamePage } from '@shared/api/library'
import { plural } from '@shared/text/text'
import { t } from '../../base/language'

defineProps<{ files: GamePage['damaged']; count: number; action: string }>()
defineEmits<{ act: [id: string] }>()
</script>

<template>
  <details class="panel" data-testid="damaged">
    <summary>{{ t(`${plural(count, 'file')} could not be read`, `有 ${count} 個檔案無法讀取`) }}</summary>
    <div v-for="{ id, problem } in files" :key="id" class="file inline">
      <span>{{ t(problem.text) }}</span>
      <button type="button" class="button small" @click="$emit('act', id)">{{ action }}</button>
    </div>
  </details>
</template>

<style scoped>
details {
  padding: 0.4rem 0.9rem;
  background: var(--danger-wash);
}
summary {
  font-weight: 700;
  cursor: pointer;
}
.file {
  gap: 0.8rem;
  justify-content: space-between;
  margin-top: 0.3rem;
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
.button {
  flex: none;
}
</style>
