<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import type { Options } from '@shared/game/options'
import type { PracticeHint } from '@shared/api/practice-view'
import { clauseWords } from '@shared/words/rulebook'
import { t } from '../../base/language'
import HouseNote from '../../stage/HouseNote.vue'

defineProps<{ hint: PracticeHint | 'thinking'; openHands: boolean; options: Options }>()
const emit = defineEmits<{ follow: [keys: string[]] }>()
</script>

<template>
  <section class="hint" :aria-label="t('Hint', '提示')" aria-live="polite" data-testid="hint">
    <p class="kicker inline"><Lightbulb />{{ t('The strong bot’s choice', '高手電腦會這樣選') }}</p>
    <p v-if="hint === 'thinking'">{{ t('Thinking…', '思考中……') }}</p>
    <template v-else>
      <h2>{{ t(hint.advice) }}</h2>
      <ul v-if="hint.why.length > 0">
        <li v-for="({ text, clause }, i) in hint.why" :key="i" :title="t(clauseWords(clause, options))">
          {{ t(text) }}<HouseNote :clause="clause" />
        </li>
      </ul>
      <p v-if="openHands" class="fine-print">
        {{ t('It does not look at the other players’ hidden cards.', '它不會看其他人的手牌和暗牌。') }}
      </p>
      <button type="button" class="button small" data-testid="follow-hint" @click="emit('follow', hint.keys)">
        {{ t('Do that', '就這樣做') }}
      </button>
    </template>
  </section>
</template>

<style scoped>
.hint {
  display: grid;
  gap: 0.3rem;
  margin: 0 0.5rem 0.3rem;
  padding: 0.5rem 0.7rem 0.7rem;
  overflow-y: auto;
  border: 1px solid var(--leaf);
  border-radius: var(--radius);
  background: var(--leaf-wash);
}
.kicker {
  gap: 0.3rem;
  color: var(--leaf-ink);
  font-size: 0.85rem;
  font-weight: 800;
}
h2 {
  font-size: 1.05rem;
}
ul {
  padding-left: 1.1rem;
  font-size: 0.9rem;
  list-style: disc;
}
</style>
