<script setup lang="ts">
// A box for a whole number, or for none. What is not one stays in the box, is marked, and changes nothing.
import { computed, ref, watch } from 'vue'
import { t } from '../../../../base/language'

const { least, most } = defineProps<{ label: string; unit: string; least: number; most: number }>()
const number = defineModel<number | undefined>({ required: true })
const typed = ref(String(number.value ?? ''))

/** Full-width digits and a typographer's minus count too. */
const plain = computed(() => typed.value.normalize('NFKC').replace(/[−–—]/, '-').trim())
const read = computed(() =>
  plain.value === '' ? undefined : /^[-+]?\d+$/.test(plain.value) ? Number(plain.value) : NaN,
)
const isValid = computed(() => read.value === undefined || (read.value >= least && read.value <= most))

watch(typed, () => isValid.value && read.value !== number.value && (number.value = read.value))
watch(number, () => read.value !== number.value && (typed.value = String(number.value ?? '')))
</script>

<template>
  <label>
    <input
      v-model="typed"
      inputmode="numeric"
      autocomplete="off"
      maxlength="8"
      :aria-label="label"
      :aria-invalid="!isValid"
    />
    <span v-if="isValid || plain === '-'" class="fine-print">{{ unit }}</span>
    <span v-else class="fine-print wrong" role="alert">{{
      t(`A whole number, up to ${most}`, `請輸入 ${most} 以內的整數`)
    }}</span>
  </label>
</template>

<style scoped>
label {
  display: flex;
  gap: 0.25rem;
  align-items: center;
}
input {
  width: 3.6rem;
  min-height: 2.75rem;
  padding-inline: 0.2rem;
  font-size: 1.3rem;
  font-weight: 800;
  text-align: center;
}
.wrong {
  max-width: 6rem;
  color: var(--danger);
  line-height: 1.1;
}
</style>
