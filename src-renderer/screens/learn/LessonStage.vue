<script setup lang="ts">
// The table with a guide beside it. The slots fill the guide's panel from top to bottom.
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { say } from '@shared/text/text'
import { language, t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import type { Quiz } from './quiz'
import StageLayout from '../../stage/StageLayout.vue'
import GameTable from '../../table/GameTable.vue'
import ExerciseGuide from './ExerciseGuide.vue'
import TableBar from './TableBar.vue'

const { quiz, next } = defineProps<{
  quiz: Quiz
  /** Said after the right answer. */
  praise?: string
  /** The way on, which is offered once nothing is left to answer. */
  next?: { label: string; run(): unknown }
}>()
const { playback, answering, phase, exercise, scene, help } = quiz
const root = useTemplateRef('root')

const table = computed(() => exercise.value ?? scene.value)
const frame = computed(() => playback.moment.value?.frame ?? answering.frame.value ?? scene.value?.opening)
const isDrafting = computed(
  () => phase.value === 'asking' && (answering.picks.value.length > 0 || answering.turned.value > 0),
)
const marks = computed(() => (phase.value === 'asking' ? answering.marks.value : {}))
const wayOn = computed(() => {
  if (phase.value === 'played-out') return { label: t('Try again', '再試一次'), run: quiz.tryAgain }
  return phase.value === 'watching' || phase.value === 'solved' ? next : undefined
})
const canHelp = computed(() => ['asking', 'played-out'].includes(phase.value) && help.value !== 'solution')
/** The way on is always open, but draws the eye only once the table has made its point. */
const isMidShow = computed(() => phase.value === 'watching' && !playback.atEnd.value)
const notice = computed(() => table.value?.notice ?? (table.value?.standIns ? STAND_IN_NOTICE : undefined))

const all = (selector: string) => [...(root.value?.querySelectorAll<HTMLElement>(selector) ?? [])]

function moveFocus(by: 1 | -1): void {
  const choices = all('[data-pickable], [data-choice]:enabled')
  const at = choices.findIndex((choice) => choice === document.activeElement)
  choices.at(at < 0 ? Math.min(0, by) : (at + by) % choices.length)?.focus()
}

// The keyboard follows the lesson: to the way on, or else to the question, from where the arrows reach the choices.
watch(
  [table, phase],
  async () => {
    await nextTick()
    all('[data-way-on]').concat(all('[data-question]')).at(0)?.focus({ preventScroll: true })
  },
  { immediate: true },
)

useShortcuts([
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    repeats: true,
    label: say('Move between the choices, or step through what happened', '在選項之間移動，或逐步看發生了什麼'),
    run: (key) => (phase.value === 'asking' ? moveFocus : quiz.step)(key === 'ArrowLeft' ? -1 : 1),
  },
  { keys: ['Enter'], label: say('Pick, or go on', '選取，或繼續'), run: () => wayOn.value?.run() },
  {
    keys: ['h'],
    label: say('A hint, then the answer', '看提示，再看解答'),
    run: () => canHelp.value && quiz.moreHelp(),
  },
])
</script>

<template>
  <div ref="root" class="lesson" data-testid="lesson" :data-phase="phase">
    <StageLayout>
      <template #table>
        <GameTable
          v-if="table && frame"
          :inert="$slots.cover ? true : undefined"
          :frame="frame"
          :step="playback.moment.value?.step"
          :players="table.players"
          :language="language"
          :motion="isDrafting ? 'forward' : playback.motion.value"
          :speed="playback.speed.value"
          :focus-seat="0"
          v-bind="marks"
          @pick="(key) => phase === 'asking' && answering.pick(key)"
          @drop="answering.drop"
        />
        <slot name="cover" />
      </template>
      <template #below>
        <TableBar v-if="table" :quiz="quiz" :players="table.players" />
      </template>
      <template #side>
        <slot name="heading" />
        <div class="guide stack">
          <ExerciseGuide v-if="exercise" :quiz="quiz" :exercise="exercise" :praise="praise" />
          <slot />
        </div>
        <footer>
          <button
            v-if="wayOn"
            type="button"
            :class="['button', 'big', { primary: !isMidShow }]"
            data-way-on
            :data-testid="phase === 'played-out' ? 'again' : 'next'"
            @click="wayOn.run()"
          >
            {{ wayOn.label }}
          </button>
          <p v-if="notice" class="fine-print" data-testid="notice">{{ t(notice) }}</p>
        </footer>
      </template>
    </StageLayout>
  </div>
</template>

<style scoped>
.lesson {
  height: 100%;
}
.guide {
  flex: 1;
  gap: 0.6rem;
  min-height: 0;
  padding: 0.8rem;
  overflow-y: auto;
}
footer {
  display: grid;
  gap: 0.4rem;
  padding: 0.3rem 0.8rem 0.6rem;
}
footer .fine-print {
  font-size: 0.75rem;
  line-height: 1.3;
}
</style>
