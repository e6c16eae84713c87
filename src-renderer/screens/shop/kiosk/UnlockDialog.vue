<script setup lang="ts">
import { Check, Delete } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { PIN_DIGITS } from '@shared/api/kiosk'
import { asProblem } from '@shared/text/problem'
import type { Text } from '@shared/text/text'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import ModalDialog from '../../../base/ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const pin = ref('')
const refusal = shallowRef<Text>()

const press = (digit: string) => (pin.value = (pin.value + digit).slice(0, PIN_DIGITS.max))

async function unlock(): Promise<void> {
  const typed = pin.value
  pin.value = ''
  refusal.value = undefined
  await call('kiosk.unlock', { pin: typed }).catch((error) => (refusal.value = asProblem(error).text))
}
</script>

<template>
  <ModalDialog :title="t('Staff PIN', '店員密碼')" @close="emit('close')">
    <div class="pad">
      <input
        v-model="pin"
        type="password"
        inputmode="none"
        autocomplete="off"
        autofocus
        :maxlength="PIN_DIGITS.max"
        :aria-label="t('Staff PIN', '店員密碼')"
        @keydown.enter="unlock"
      />
      <p role="alert">{{ refusal && t(refusal) }}</p>
      <button v-for="digit in '123456789'" :key="digit" type="button" class="button big" @click="press(digit)">
        {{ digit }}
      </button>
      <button type="button" class="button big" :aria-label="t('Delete', '刪除')" @click="pin = pin.slice(0, -1)">
        <Delete />
      </button>
      <button type="button" class="button big" @click="press('0')">0</button>
      <button type="button" class="button big primary" :aria-label="t('Unlock', '解鎖')" @click="unlock">
        <Check />
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(3, 6rem);
  gap: 0.5rem;
  justify-content: center;
}
input,
p {
  grid-column: 1 / -1;
  text-align: center;
}
input {
  font-size: 1.6rem;
  letter-spacing: 0.3em;
}
p {
  min-height: 1.5em;
  color: var(--danger);
  font-weight: 700;
}
</style>
