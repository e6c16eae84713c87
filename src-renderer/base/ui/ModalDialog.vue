<script setup lang="ts">
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '../language'
import IconButton from './IconButton.vue'
import { openDialogs } from './open-dialogs'

// Open for as long as it is mounted: show it with `v-if`, and drop it on `close`.
defineProps<{ title: string; wide?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()

onMounted(() => {
  if (!dialog.value) return
  dialog.value.showModal()
  openDialogs.value = [...openDialogs.value, dialog.value]
})
onBeforeUnmount(() => {
  openDialogs.value = openDialogs.value.filter((other) => other !== dialog.value)
  // Closing gives the focus back to where it was.
  dialog.value?.close()
})
</script>

<template>
  <dialog
    ref="dialog"
    :class="{ wide }"
    :aria-labelledby="titleId"
    @cancel.self.prevent="emit('close')"
    @mousedown.self="$event.detail > 1 || emit('close')"
  >
    <div class="content">
      <h2 :id="titleId">{{ title }}</h2>
      <div class="body"><slot /></div>
      <footer v-if="$slots.actions"><slot name="actions" /></footer>
      <IconButton class="close" :icon="X" :label="t('Close', '關閉')" @click="emit('close')" />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: min(32rem, 94vw);
  max-width: none;
  max-height: 92vh;
  padding: 0;
  border: 0;
  border-radius: 1.1rem;
  background: var(--card);
  box-shadow: 0 1rem 3rem var(--shade);
  color: var(--ink);
}
dialog[open] {
  display: flex;
  flex-direction: column;
}
dialog.wide {
  width: min(52rem, 94vw);
}
dialog::backdrop {
  background: rgb(14 34 22 / 55%);
}
.content {
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding-bottom: 0.9rem;
}
h2 {
  padding: 1rem 3.4rem 0.4rem 1.3rem;
  overflow-wrap: anywhere;
}
.body {
  padding: 0.4rem 1.3rem;
  overflow-y: auto;
}
footer {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  justify-content: end;
  padding: 0.6rem 1.3rem 0.2rem;
}
.close {
  position: absolute;
  top: 0.8rem;
  right: 0.8rem;
}
@container window (width < 30rem) {
  dialog.wide {
    width: 100vw;
    max-height: 100dvh;
  }
  .wide .content {
    padding-bottom: 0.2rem;
  }
  .wide .body {
    padding: 0 0.6rem;
  }
}
</style>
