<script setup lang="ts">
import { GraduationCap } from '@lucide/vue'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { t } from '../../base/language'
import ClauseText from '../../stage/ClauseText.vue'
import GoOnButton from './GoOnButton.vue'

/** Where it is not `holding` the game, a question is: the rule stays until that is answered. */
defineProps<{ clauses: ClauseId[]; options: Options; holding: boolean }>()
const emit = defineEmits<{ goOn: [] }>()
</script>

<template>
  <section class="coach stack" :aria-label="t('Coach', '教練')" data-testid="coach">
    <p class="kicker inline"><GraduationCap />{{ t('A new rule', '新規則') }}</p>
    <div class="clauses" aria-live="polite" tabindex="0">
      <div v-for="id in clauses" :key="id" :data-clause="id">
        <h2>{{ t(RULEBOOK[id].title) }}</h2>
        <ClauseText :id="id" :options="options" />
      </div>
    </div>
    <GoOnButton v-if="holding" data-testid="got-it" @press="emit('goOn')">{{ t('Got it', '知道了') }}</GoOnButton>
  </section>
</template>

<style scoped>
.coach {
  gap: 0.35rem;
  min-height: 0;
  margin: 0 0.5rem 0.3rem;
  padding: 0.5rem 0.7rem 0.7rem;
  border: 1px solid var(--caution);
  border-radius: var(--radius);
  background: var(--sun-wash);
}
.kicker {
  gap: 0.3rem;
  color: var(--caution);
  font-size: 0.85rem;
  font-weight: 800;
}
.clauses {
  display: grid;
  gap: 0.6rem;
  overflow-y: auto;
  font-size: 0.95rem;
}
h2 {
  font-size: 1.1rem;
}
.button {
  flex: none;
}
</style>
