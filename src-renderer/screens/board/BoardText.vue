<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { MAX_PASTED } from '@shared/api/entry'
import type { Problem } from '@shared/text/problem'
import { call, useReply } from '../../base/api'
import { t } from '../../base/language'
import type { BoardState } from './board'

// Setting a position up by typing. The board follows the last text that could be read.
const { state, text } = defineProps<{ state: BoardState; text: string }>()
const PAUSE_MS = 120
const { typed } = state
const words = computed({ get: () => typed.value ?? text, set: (value) => (typed.value = value) })
const settled = refDebounced(typed, PAUSE_MS)

const fault = shallowRef<Problem>()
const warnings = useReply(
  () => settled.value,
  async (text, signal) => {
    if (!text?.trim()) return []
    const { board, warnings } = await call('board.open', { text }, signal)
    if (typed.value !== undefined) await state.read(board)
    return warnings
  },
  fault,
)
</script>

<template>
  <div class="stack">
    <textarea
      v-model="words"
      :aria-label="t('The position as game text', '局面的文字牌譜')"
      :aria-invalid="Boolean(fault)"
      :maxlength="MAX_PASTED"
      spellcheck="false"
      data-testid="board-text"
    />
    <div class="findings" aria-live="polite">
      <p v-if="fault" class="fault" role="alert">{{ t(fault.text) }}</p>
      <p v-for="(warning, i) in warnings" :key="i" class="fine-print">{{ t(warning.text) }}</p>
    </div>
    <dl class="fine-print">
      <dt>{{ t('Yellow: tiger 6, ?', '黃方：老虎 6、？') }}</dt>
      <dd>
        {{ t('Face up, then face down. ? is a card that is not known.', '先寫明牌，再寫暗牌。？代表不知道的牌。') }}
      </dd>
      <dt>{{ t('Red: hand elephant 9, cub', '紅方：手牌 大象 9、幼幼') }}</dt>
      <dd>{{ t('A seat that has yet to play, with up to six cards.', '還沒出牌的玩家，最多列六張。') }}</dd>
      <dt>{{ t('; spent bat, snake', '；已出 蝙蝠、蛇') }}</dt>
      <dd>{{ t('Added to a line: cards from earlier rounds.', '加在同一行後面：之前回合出過的牌。') }}</dd>
      <dt>{{ t('Scores: Red 30, Yellow 32', '分數：紅方 30、黃方 32') }}</dt>
      <dd>{{ t('Under the round’s heading.', '寫在「第幾回合」的下一行。') }}</dd>
    </dl>
  </div>
</template>

<style scoped>
textarea {
  flex: 1;
  min-height: 10rem;
  padding: 0.7rem 0.9rem;
  font-size: 1.05rem;
  line-height: 1.6;
  resize: none;
}
.findings {
  min-height: 2.2rem;
  overflow-wrap: anywhere;
}
.fault {
  padding: 0.3rem 0.7rem;
  border-radius: 0.5rem;
  background: var(--danger-wash);
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.1rem 1rem;
  margin: 0 0.5rem;
}
dt {
  color: var(--ink);
  font-weight: 700;
}
dd {
  margin: 0;
}
</style>
