<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { RULEBOOK, SECTIONS, SOURCE_CREDIT } from '@shared/words/rulebook'
import { t } from '../base/language'
import ModalDialog from '../base/ui/ModalDialog.vue'
import ClauseText from './ClauseText.vue'
import type { Playback } from './playback'

/** `lit` are the clauses that decided the step, the main one first. */
const { lit, playback } = defineProps<{ lit: readonly ClauseId[]; options: Options; playback?: Playback }>()
const emit = defineEmits<{ close: [] }>()
const book = useTemplateRef('book')

const show = (id: ClauseId) => book.value?.querySelector(`[data-clause="${id}"]`)?.scrollIntoView({ block: 'center' })
onMounted(() => show(lit[0]))

const places = computed(() => {
  const found: Partial<Record<ClauseId, number[]>> = {}
  // A game in progress keeps what is to come to itself.
  const known = playback?.moments.value.slice(0, playback.live ? playback.index.value + 1 : undefined)
  known?.forEach(({ step }, at) => step.rules.forEach((clause) => (found[clause] ??= []).push(at)))
  return found
})

function goToNext(uses: number[]): void {
  playback?.goTo(uses.find((at) => at > playback.index.value) ?? uses[0])
  emit('close')
}

const hintOf = ({ length }: number[]) =>
  t(`Applied ${length}× here. Go to the next time.`, `這裡用到 ${length} 次，跳到下一次`)
const sections = computed(() =>
  SECTIONS.map(({ title, clauses }) => ({ title, clauses: clauses.map((id) => ({ id, uses: places.value[id] })) })),
)
</script>

<template>
  <ModalDialog :title="t('Rulebook', '規則書')" wide @close="emit('close')">
    <div ref="book" class="book" role="region" tabindex="0" :aria-label="t('Rules', '規則')" data-testid="rules">
      <section v-for="{ title, clauses } in sections" :key="title.en">
        <h3>{{ t(title) }}</h3>
        <div
          v-for="{ id, uses } in clauses"
          :key="id"
          :class="['clause', { lit: lit.includes(id) }]"
          :data-clause="id"
          :aria-current="id === lit[0] || undefined"
        >
          <h4 class="inline">
            {{ t(RULEBOOK[id].title) }}
            <button
              v-if="uses"
              type="button"
              class="button small"
              :title="hintOf(uses)"
              :aria-label="hintOf(uses)"
              @click="goToNext(uses)"
            >
              {{ uses.length }}×
            </button>
          </h4>
          <ClauseText :id="id" :options="options" />
        </div>
      </section>
      <p class="fine-print">{{ t(SOURCE_CREDIT) }}</p>
    </div>
    <template v-if="lit.length > 1" #actions>
      <span class="also fine-print">{{ t('In this step', '這一步用到') }}</span>
      <button v-for="id in lit" :key="id" type="button" class="button small" @click="show(id)">
        {{ t(RULEBOOK[id].title) }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.book {
  font-size: 1rem;
  font-weight: 500;
}
h3 {
  margin-top: 0.4rem;
  padding: 0.3rem 0.8rem;
  border-radius: 0.5rem;
  background: var(--leaf-wash);
  color: var(--leaf-ink);
  font-size: 0.9rem;
}
h4 {
  justify-content: space-between;
}
.clause {
  padding: 0.55rem 0.6rem 0.55rem 0.5rem;
  border-left: 0.3rem solid transparent;
}
.lit {
  border-left: 0.3rem dotted var(--caution);
}
.clause[aria-current] {
  border-left-style: solid;
  background: var(--sun-wash);
}
.also {
  align-self: center;
}
p {
  padding: 0.8rem;
}
</style>
