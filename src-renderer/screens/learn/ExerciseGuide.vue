<script setup lang="ts">
import { CircleCheck, Lightbulb } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { Exercise } from '@shared/api/exercise'
import { say } from '@shared/text/text'
import { t } from '../../base/language'
import RuleLine from '../../stage/RuleLine.vue'
import AnswerButtons from './AnswerButtons.vue'
import type { Quiz } from './quiz'

const { quiz, exercise } = defineProps<{ quiz: Quiz; exercise: Exercise; praise?: string }>()
const { phase, mistake, help } = quiz
const feedback = useTemplateRef('feedback')

const CHEERS = [
  say('That’s it!', '答對了！'),
  say('Well done!', '太棒了！'),
  say('Just right!', '完全正確！'),
  say('You got it!', '就是這樣！'),
]
const cheer = computed(() => CHEERS[exercise.prompt.en.length % CHEERS.length])
const isRight = computed(() => phase.value === 'right' || phase.value === 'solved')
/** Laying cards that the next question is about earns no cheer. */
const isLaid = computed(() => phase.value === 'right' && exercise.input.kind === 'play')

watch([mistake, help], async () => {
  await nextTick()
  feedback.value?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <p v-if="exercise.rule && !isRight" class="new-rule" data-testid="new-rule">{{ t(exercise.rule) }}</p>
  <p :class="['question', { past: isRight }]" tabindex="-1" data-question data-testid="question">
    {{ t(exercise.prompt) }}
  </p>
  <AnswerButtons v-if="phase === 'asking'" :quiz="quiz" :exercise="exercise" />

  <div ref="feedback" class="feedback" aria-live="polite">
    <div v-if="isRight && !isLaid" class="note right" data-testid="right">
      <strong><CircleCheck /> {{ t(cheer) }}</strong>
      <p v-if="praise">{{ praise }}</p>
    </div>
    <template v-else-if="!isRight">
      <div v-if="mistake" :key="mistake.text.en" class="wrong" data-testid="mistake" :data-mistake="mistake.id">
        <p class="note">{{ t(mistake.text) }}</p>
        <RuleLine :clauses="[mistake.clause]" :options="exercise.options" quoted />
      </div>
      <p v-if="help === 'hint'" class="note hint" data-testid="hint"><Lightbulb /> {{ t(exercise.hint) }}</p>
      <div v-else-if="help === 'solution'" class="note hint" data-testid="solution">
        <strong>{{ t('Try this:', '試試看：') }}</strong>
        <p>{{ t(exercise.solutionText) }}</p>
      </div>
      <button
        v-if="help !== 'solution'"
        type="button"
        class="button quiet small"
        data-testid="help"
        aria-keyshortcuts="h"
        @click="quiz.moreHelp"
      >
        <Lightbulb /> {{ help === 'none' ? t('Give me a hint', '給我提示') : t('Show me the answer', '看解答') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.question {
  outline: none;
  font-size: 1.25rem;
  font-weight: 800;
  line-height: 1.3;
}
.new-rule {
  padding: 0.3rem 0.6rem;
  border-left: 0.3rem solid var(--caution);
  background: var(--sun-wash);
  font-weight: 700;
  line-height: 1.25;
}
.question.past {
  color: var(--soft-ink);
  font-size: 1.05rem;
  font-weight: 700;
}
.feedback {
  display: grid;
  gap: 0.5rem;
}
.feedback > .button {
  justify-self: start;
}
.note {
  padding: 0.5rem 0.7rem;
  border-radius: 0.7rem;
  font-weight: 700;
  line-height: 1.35;
}
.note p::first-letter {
  text-transform: uppercase;
}
.note .lucide {
  vertical-align: -0.22em;
}
.right {
  padding: 0.8rem;
  background: var(--leaf-wash);
  font-size: 1.1rem;
  animation: pop 0.3s ease-out;
}
.right strong {
  display: block;
  margin-bottom: 0.15rem;
  color: var(--leaf-ink);
  font-size: 1.4rem;
  font-weight: 800;
}
.wrong {
  --rule-lines: none;
  overflow: hidden;
  border-radius: 0.7rem;
  animation: pop 0.3s ease-out;
}
.wrong .note {
  border-radius: 0;
  background: var(--danger-wash);
}
.hint {
  background: var(--well);
}
@keyframes pop {
  from {
    opacity: 0;
    transform: scale(0.92);
  }
}
</style>
