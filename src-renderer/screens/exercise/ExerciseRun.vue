<script setup lang="ts">
import { Check, Eye } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isSolved, type Result, type SharedLesson } from '@shared/api/questions'
import { EXERCISE_WORDS, questionNumber } from '@shared/words/author-questions'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import ExerciseQuestion from './ExerciseQuestion.vue'

const { id, lesson } = defineProps<{ id: string; lesson: SharedLesson }>()
const { questions } = lesson
const results = ref(questions.map(({ result }) => result))
/** It goes on from the first question that the learner has yet to get right. */
const index = ref(
  Math.max(
    0,
    results.value.findIndex((result) => !isSolved(result)),
  ),
)
const count = (is: (result?: Result) => boolean) => results.value.filter(is).length

const summary = computed(() => {
  const [solved, first] = [count(isSolved), count((result) => result === 'first')]
  return t(
    `${solved} of ${questions.length} right, ${first} at the first try.`,
    `${questions.length} 題中答對 ${solved} 題，其中 ${first} 題一次就答對。`,
  )
})
</script>

<template>
  <ExerciseQuestion
    v-if="index < questions.length"
    :id="id"
    :key="index"
    :lesson="lesson"
    :posed="questions[index]"
    :is-first="index === 0"
    @result="results[index] = $event"
    @next="index++"
  >
    <h1>{{ t(lesson.title) }}</h1>
    <nav v-if="questions.length > 1" class="row" :aria-label="t('Questions', '題目')">
      <button
        v-for="(result, at) in results"
        :key="at"
        type="button"
        :class="['button', 'small', { solved: isSolved(result) }]"
        :aria-pressed="at === index"
        :title="t(questionNumber(at + 1, questions.length))"
        @click="index = at"
      >
        {{ at + 1 }}
        <Check v-if="isSolved(result)" role="img" aria-hidden="false" :aria-label="t('Right', '答對')" />
        <Eye v-else-if="result" role="img" aria-hidden="false" :aria-label="t('Answer shown', '看過答案')" />
      </button>
    </nav>
  </ExerciseQuestion>
  <div v-else class="page stack" data-testid="exercise-done">
    <h1>{{ t(lesson.title) }}</h1>
    <p role="status">{{ summary }}</p>
    <p class="row">
      <RouterLink class="button primary" :to="watchLink(id)">{{ t('Watch the game', '看整場牌局') }}</RouterLink>
      <button type="button" class="button" @click="index = 0">{{ t(EXERCISE_WORDS.again) }}</button>
      <RouterLink class="button quiet" to="/learn">{{ t('More lessons', '其他課程') }}</RouterLink>
    </p>
  </div>
</template>

<style scoped>
h1 {
  font-size: 1.1rem;
}
nav {
  gap: 0.25rem;
}
nav .button {
  gap: 0.1rem;
}
.solved:not([aria-pressed='true']) {
  background-color: var(--leaf-wash);
}
</style>
