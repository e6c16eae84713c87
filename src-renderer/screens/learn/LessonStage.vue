<script setup lang="ts">
// The table with a guide beside it. The slots fill the guide's panel from top to bottom.
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { Card } from '@shared/game/cards'
import { say } from '@shared/text/text'
import { language, t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import type { Quiz } from './quiz'
import { useCardStory } from '../../stage/card-story'
import CardStory from '../../stage/CardStory.vue'
import StageLayout from '../../stage/StageLayout.vue'
import GameTable from '../../table/GameTable.vue'
import ExerciseGuide from './ExerciseGuide.vue'
import TableBar from './TableBar.vue'

const { quiz, next } = defineProps<{
  quiz: Quiz
  /** Said after the right answer. */
  praise?: string
  /** The way on, which is offered once nothing is left to answer. */
  next?: { label: string; run(): unknown; quiet?: boolean }
  /** On a phone, the table gives up room so that nothing has to be scrolled to. It suits two seats. */
  snug?: boolean
}>()
const { playback, answering, phase, exercise, scene, help } = quiz
const root = useTemplateRef('root')

const table = computed(() => exercise.value ?? scene.value)
const frame = computed(() => playback.moment.value?.frame ?? answering.frame.value ?? scene.value?.opening)
const isDrafting = computed(
  () => phase.value === 'asking' && (answering.picks.value.length > 0 || answering.turned.value > 0),
)
const story = useCardStory(playback)
const marks = computed(() => {
  const asked = phase.value === 'asking' ? answering.marks.value : undefined
  return { ...asked, badges: { ...story.badges.value, ...asked?.badges } }
})
const wayOn = computed(() => {
  if (phase.value === 'played-out') return { label: t('Try again', '再試一次'), run: quiz.tryAgain }
  return phase.value === 'watching' || phase.value === 'solved' ? next : undefined
})
const canHelp = computed(() => ['asking', 'played-out'].includes(phase.value) && help.value !== 'solution')
/** The way on is always open, but draws the eye only once the table has made its point. */
const isMidShow = computed(() => next?.quiet ?? (phase.value === 'watching' && !playback.atEnd.value))

function pick(key: string, card: Card): void {
  if (phase.value !== 'asking' || !answering.concerns(key)) return story.tell(card)
  story.close()
  answering.pick(key)
}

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
    story.close()
    await nextTick()
    // Where the guide is under the table, the learner may have scrolled down to answer.
    all('.below')
      .concat(all('.clearing'))
      .forEach((part) => part.scrollIntoView({ block: 'nearest' }))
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
  <div ref="root" :class="['lesson', { snug }]" data-testid="lesson" :data-phase="phase">
    <StageLayout fitted>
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
          @pick="pick"
          @drop="answering.drop"
        />
        <slot name="cover" />
      </template>
      <template #below>
        <TableBar v-if="table" :quiz="quiz" :players="table.players" :options="table.options" />
      </template>
      <template #side>
        <div class="heading"><slot name="heading" /></div>
        <div class="guide stack">
          <slot name="words">
            <ExerciseGuide v-if="exercise" :quiz="quiz" :exercise="exercise" :praise="praise" />
          </slot>
          <slot />
        </div>
        <footer>
          <button
            v-if="wayOn"
            type="button"
            :class="['button', 'big', { primary: phase === 'played-out' || !isMidShow }]"
            data-way-on
            :data-testid="phase === 'played-out' ? 'again' : 'next'"
            @click="wayOn.run()"
          >
            {{ wayOn.label }}
          </button>
          <p v-if="table?.notice" class="fine-print" data-testid="notice">{{ t(table.notice) }}</p>
        </footer>
      </template>
    </StageLayout>
    <CardStory v-if="table" class="story" :story="story" :players="table.players" :options="table.options" />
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
/* The question comes straight after the table, and the way on stays in reach. */
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .heading {
    order: 1;
  }
  .guide {
    flex: none;
    padding: 0.5rem 0.7rem;
    overflow: visible;
  }
  footer {
    position: sticky;
    bottom: 0;
    background: var(--card);
  }
}
@container window (orientation: portrait) {
  footer:has(button) {
    position: fixed;
    inset-inline: 0;
    padding-bottom: 0.3rem;
  }
  .heading {
    margin-bottom: 3.6rem;
  }
}
@container window (orientation: portrait) {
  .snug :deep(.stage) {
    grid-template-rows: max(17rem, 100% - 16.5rem) auto;
    align-content: start;
    height: 100%;
  }
  .snug :deep(.caption) {
    grid-template: 'sentence buttons' minmax(3.2rem, auto) / minmax(0, 1fr) auto !important;
  }
  .snug :deep(.caption p) {
    padding-inline: 0.6rem 0;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  .snug :deep(:is(.caption .rule, .caption .buttons > :nth-child(3), .question.past)) {
    display: none;
  }
  .snug :deep(.question) {
    font-size: 1.1rem;
  }
  .snug .guide {
    gap: 0.35rem;
  }
}
/* A card's story leaves the question and the way on in sight. */
@container window (orientation: landscape) and (height >= 32rem) {
  .lesson .story {
    top: auto;
    bottom: 4.8rem;
    max-height: 55vh;
  }
}
</style>
