<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { t } from '../base/language'
import { openFiles } from '../base/open-games'
import { router } from './router'

const hovering = ref(false)

useEventListener('dragover', (event) => {
  if (!event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  hovering.value = true
})
useEventListener('dragleave', (event) => (hovering.value &&= event.relatedTarget !== null))
useEventListener('drop', (event) => {
  hovering.value = false
  const files = [...(event.dataTransfer?.files ?? [])]
  // A screen with its own use for files has taken them already.
  if (files.length === 0 || event.defaultPrevented) return
  event.preventDefault()
  void openFiles(router, files)
})
</script>

<template>
  <div v-if="hovering" class="drop inline">
    <FileDown />
    {{ t('Drop a game to open it', '放開就會開啟牌局') }}
  </div>
</template>

<style scoped>
.drop {
  position: fixed;
  z-index: 90;
  inset: 1rem;
  gap: 0.6rem;
  justify-content: center;
  border: 4px dashed var(--leaf);
  border-radius: 1.5rem;
  background: color-mix(in srgb, var(--paper) 88%, transparent);
  color: var(--leaf-ink);
  font-size: 2rem;
  font-weight: 700;
  pointer-events: none;
}
</style>
