<script setup lang="ts">
// The parts of an answer that are not cards on the table.
import { nextTick, useTemplateRef, watch } from 'vue'
import type { Exercise } from '@shared/api/exercise'
import { SIDES } from '@shared/game/seats'
import { t } from '../../base/language'
import type { Quiz } from './quiz'

const { quiz } = defineProps<{ quiz: Quiz; exercise: Exercise }>()
const { answering, submit, help, mistake, refused } = quiz
const { picks, held, turned } = answering
const root = useTemplateRef('root')

watch(held, async (key) => {
  await nextTick()
  if (key) root.value?.querySelector('button')?.focus()
})
</script>

<template>
  <div ref="root" class="answers" role="group" :aria-label="t('Answers', '答案')">
    <template v-if="exercise.input.kind === 'option'">
      <button
        v-for="{ id, label } in exercise.input.options"
        :key="id"
        type="button"
        :class="[
          'button',
          {
            number: label.en === id,
            wrong: mistake && id === refused[0],
            solution: help === 'solution' && id === exercise.solution[0],
          },
        ]"
        :data-choice="id"
        @click="submit([id])"
      >
        {{ t(label) }}
      </button>
    </template>

    <template v-else-if="exercise.input.kind === 'pick'">
      <button
        v-if="exercise.input.several"
        type="button"
        class="button primary half"
        data-choice="done"
        :disabled="picks.length === 0"
        @click="submit(picks)"
      >
        {{ t('Done', '選好了') }}
      </button>
      <button
        v-if="exercise.input.none"
        type="button"
        :class="[
          'button',
          'half',
          { wrong: mistake && refused.length === 0, solution: help === 'solution' && exercise.solution.length === 0 },
        ]"
        data-choice="none"
        @click="submit([])"
      >
        {{ t(exercise.input.none) }}
      </button>
    </template>

    <template v-else-if="exercise.input.kind === 'play' && exercise.input.sides">
      <button
        v-for="side in SIDES"
        :key="side"
        type="button"
        class="button half"
        :data-choice="side"
        :disabled="!held"
        @click="held && answering.lay(held, side)"
      >
        {{ side === 'up' ? t('Face up', '當明牌') : t('Face down', '當暗牌') }}
      </button>
    </template>

    <template v-else-if="exercise.input.kind === 'turn'">
      <button
        type="button"
        class="button primary half"
        data-choice="turn"
        :disabled="turned === exercise.input.frames.length - 1"
        @click="turned++"
      >
        {{ t('Turn a plant', '翻一張') }}
      </button>
      <button type="button" class="button half" data-choice="enough" @click="submit([String(turned)])">
        {{ t('Enough!', '夠了！') }}
      </button>
      <button type="button" class="button quiet small" data-choice="back" :disabled="turned === 0" @click="turned--">
        {{ t('Put one back', '收回一張') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.answers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
.answers:empty {
  display: none;
}
.button {
  flex: 1 1 100%;
}
.button:not(.small) {
  min-height: 2.5rem;
}
.half,
.number {
  flex-basis: 0;
  padding-inline: 0.4rem;
}
.half {
  flex-basis: 40%;
}
.number {
  font-size: 1.4rem;
}
.wrong {
  border-color: var(--danger);
  background: var(--danger-wash);
  text-decoration: line-through;
}
.solution {
  border-color: var(--leaf);
  background: var(--leaf-wash);
  box-shadow: 0 0 0 2px var(--leaf);
}
</style>
