<script setup lang="ts">
import { shallowRef, useId } from 'vue'
import { asProblem } from '@shared/text/problem'
import type { Text } from '@shared/text/text'
import { t } from '../../base/language'
import ModalDialog from '../../base/ui/ModalDialog.vue'

// Closes once `save` has gone through. A refusal is shown in place, with all that was typed.
const { save } = defineProps<{ title: string; action?: string; disabled?: boolean; save: () => unknown }>()
const emit = defineEmits<{ close: [] }>()
const formId = useId()
const refusal = shallowRef<Text>()

async function submit(): Promise<void> {
  try {
    await save()
    emit('close')
  } catch (error) {
    refusal.value = asProblem(error).text
  }
}
</script>

<template>
  <ModalDialog :title="title" @close="emit('close')">
    <form :id="formId" class="stack" @submit.prevent="submit">
      <slot />
      <p v-if="refusal" class="refusal" role="alert">{{ t(refusal) }}</p>
    </form>
    <template #actions>
      <slot name="actions" />
      <button type="button" class="button" @click="emit('close')">{{ t('Cancel', '取消') }}</button>
      <button :form="formId" class="button primary" :disabled="disabled" data-testid="confirm">
        {{ action ?? t('OK', '確定') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.refusal {
  color: var(--danger);
  font-weight: 700;
}
</style>
