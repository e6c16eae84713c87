<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef, watch } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { RULEBOOK, SECTIONS, SOURCE_CREDIT } from '@shared/words/rulebook'
import { language, t } from '../base/language'
import ClauseText from './ClauseText.vue'

const { lit = [], uses } = defineProps<{
  /** The clauses that decided the step, the main one first. */
  lit?: readonly ClauseId[]
  options?: Options
  /** How often each clause applied. With this, a clause can be clicked. */
  uses?: Partial<Record<ClauseId, number>>
}>()
const emit = defineEmits<{ pick: [clause: ClauseId] }>()
const book = useTemplateRef('book')

function show(clause: ClauseId | undefined): void {
  const item = book.value?.querySelector<HTMLElement>(`[data-clause="${clause}"]`)
  if (!book.value || !item) return
  // A little above the middle, and clear of the section's sticky heading.
  const room = book.value.clientHeight - item.offsetHeight
  book.value.scrollTop = item.offsetTop - Math.max(room * 0.35, book.value.querySelector('h2')?.offsetHeight ?? 0)
}

watch([() => lit, language], () => nextTick(() => show(lit[0])))
onMounted(async () => {
  show(lit[0])
  await document.fonts.ready
  show(lit[0])
})

const lightOf = (id: ClauseId) => (id === lit[0] ? 'main' : lit.includes(id) ? 'also' : undefined)
const hintOf = (count = 0) =>
  count > 0
    ? t(`Applied ${count}× in this game. Go to the next time.`, `這場用到 ${count} 次，跳到下一次`)
    : t('Never applied in this game', '這場沒有用到')
</script>

<template>
  <div class="rules">
    <div v-if="lit.length > 1" class="also row">
      <span class="fine-print">{{ t('Also', '另見') }}</span>
      <button v-for="id in lit.slice(1)" :key="id" type="button" class="chip" @click="show(id)">
        {{ t(RULEBOOK[id].title) }}
      </button>
    </div>
    <div ref="book" class="book" role="region" tabindex="0" :aria-label="t('Rulebook', '規則書')" data-testid="rules">
      <section v-for="section in SECTIONS" :key="section.clauses[0]">
        <h2>{{ t(section.title) }}</h2>
        <div
          v-for="id in section.clauses"
          :key="id"
          :class="['clause', { pickable: uses }]"
          :data-clause="id"
          :data-lit="lightOf(id)"
          :aria-current="id === lit[0] || undefined"
          @click="uses && emit('pick', id)"
        >
          <h3 class="inline">
            {{ t(RULEBOOK[id].title) }}
            <button v-if="uses" type="button" class="chip" :title="hintOf(uses[id])" :aria-label="hintOf(uses[id])">
              {{ uses[id] ?? 0 }}×
            </button>
          </h3>
          <ClauseText :id="id" :options="options" />
        </div>
      </section>
      <p class="fine-print">{{ t(SOURCE_CREDIT) }}</p>
    </div>
  </div>
</template>

<style scoped>
.rules {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.book {
  position: relative;
  overflow-y: auto;
  outline-offset: -3px;
  background: var(--card);
  font-size: 0.92rem;
}
h2 {
  position: sticky;
  top: 0;
  padding: 0.3rem 0.8rem;
  background: var(--leaf-wash);
  color: var(--leaf-ink);
  font-size: 0.85rem;
}
h3 {
  justify-content: space-between;
  margin-bottom: 0.1rem;
  font-size: 0.98rem;
}
.clause {
  padding: 0.55rem 0.6rem 0.55rem 0.5rem;
  border-left: 0.3rem solid transparent;
}
.pickable {
  cursor: pointer;
}
.pickable:hover {
  background: var(--hover);
}
.clause[data-lit='also'] {
  border-left: 0.3rem dotted var(--caution);
}
.clause[data-lit='main'] {
  border-left-color: var(--caution);
  background: var(--sun-wash);
}
/* Laid over the book, so that the book keeps its size from step to step. */
.also {
  position: absolute;
  z-index: 1;
  inset: auto 0 0;
  gap: 0.3rem;
  padding: 0.4rem 0.8rem;
  border-top: 1px solid var(--line);
  background: var(--card);
}
.also .chip {
  background: var(--sun-wash);
}
p {
  padding: 0.8rem 0.8rem 5rem;
}
</style>
