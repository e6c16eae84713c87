<script setup lang="ts">
// Asks before something that cannot be taken back. Enter and Escape both decline.
import { t } from '../language'
import ModalDialog from './ModalDialog.vue'

defineProps<{ title: string; action: string }>()
const emit = defineEmits<{ answer: [agreed: boolean] }>()
</script>

<template>
  <ModalDialog :title="title" @close="emit('answer', false)">
    <p><slot /></p>
    <template #actions>
      <button type="button" class="button" autofocus @click="emit('answer', false)">{{ t('Cancel', '取消') }}</button>
      <button type="button" class="button primary" data-testid="agree" @click="emit('answer', true)">
        {{ action }}
      </button>
    </template>
  </ModalDialog>
</template>
