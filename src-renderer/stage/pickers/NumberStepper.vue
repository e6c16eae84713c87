<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { MAX_CARD_NUMBER } from '@shared/game/card-set'
import { t } from '../../base/language'
import IconButton from '../../base/ui/IconButton.vue'

// A number that can be set with a finger, or typed.
const { least = 0 } = defineProps<{ label: string; least?: number }>()
const number = defineModel<number>({ required: true })

function type({ target }: Event): void {
  const input = target as HTMLInputElement
  if (input.validity.valid) number.value = input.valueAsNumber
}
</script>

<template>
  <div class="stepper inline" data-repeats role="group" :aria-label="label">
    <strong>{{ label }}</strong>
    <IconButton :icon="Minus" :label="t('One less', '減一')" :disabled="number <= least" @click="number--" />
    <input
      type="number"
      required
      :min="least"
      :max="MAX_CARD_NUMBER"
      :value="number"
      :aria-label="label"
      @input="type"
    />
    <IconButton :icon="Plus" :label="t('One more', '加一')" :disabled="number >= MAX_CARD_NUMBER" @click="number++" />
  </div>
</template>

<style scoped>
.stepper {
  gap: 0.4rem;
}
.icon-button {
  width: 2.75rem;
  height: 2.75rem;
  background-color: var(--well);
}
input {
  width: 3.6rem;
  font-size: 1.3rem;
  font-weight: 800;
  text-align: center;
}
input::-webkit-inner-spin-button {
  appearance: none;
}
</style>
