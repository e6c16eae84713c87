<script setup lang="ts">
// Each common question is put on a fresh table at which its clause decides, as in a drill.
import { Flag } from '@lucide/vue'
import { computed, watch } from 'vue'
import { call, useReply } from '../../../../base/api'
import { t } from '../../../../base/language'
import IconButton from '../../../../base/ui/IconButton.vue'
import ClauseText from '../../../../stage/ClauseText.vue'
import SpeciesPicture from '../../../../table/SpeciesPicture.vue'
import LessonStage from '../../../learn/LessonStage.vue'
import { resumed, useQuiz } from '../../../learn/quiz'
import { COMMON_QUESTIONS } from '../../../referee/questions'
import type { Rehearsal } from './rehearsal'

const { rehearsal } = defineProps<{ rehearsal: Rehearsal }>()
const emit = defineEmits<{ change: [changes: Partial<Rehearsal>] }>()
const quiz = useQuiz()

const dealt = useReply(
  () => rehearsal.toAsk.at(0),
  async (clause, signal) => {
    const left = rehearsal.table
    return { clause, left, table: await (left ? resumed(left) : call('learn.drill', { clause }, signal)) }
  },
)
watch(dealt, (now) => now && quiz.open(now.table, now.left))
const isCurrent = computed(() => dealt.value !== undefined && dealt.value.clause === rehearsal.toAsk[0])
watch(quiz.saved, (table) => isCurrent.value && emit('change', { table }))

const question = computed(() => COMMON_QUESTIONS.find(({ clause }) => clause === dealt.value?.clause))
const isSolved = computed(() => isCurrent.value && quiz.phase.value === 'solved')
const total = computed(() => rehearsal.answered.length + rehearsal.toAsk.length)

function moveOn(stops: boolean): void {
  if (!isSolved.value) return void (stops && emit('change', { stage: 'result' }))
  const [clause, ...toAsk] = rehearsal.toAsk
  const answered = [...rehearsal.answered, { clause, clean: quiz.flawless.value }]
  emit('change', { toAsk, answered, table: undefined, stage: stops || toAsk.length === 0 ? 'result' : 'questions' })
}
</script>

<template>
  <LessonStage
    v-if="question"
    :quiz="quiz"
    :next="{
      label: rehearsal.toAsk.length > 1 ? t('The next customer', '下一位客人') : t('See how it went', '看結果'),
      run: () => moveOn(false),
    }"
    :data-asked="question.clause"
  >
    <template #heading>
      <header class="inline">
        <SpeciesPicture class="picture" :species="question.picture" aria-hidden="true" />
        <div>
          <p class="fine-print">
            {{ t('A customer asks', '客人問') }} · {{ rehearsal.answered.length + 1 }} / {{ total }}
          </p>
          <h1>{{ t(`“${t(question.asks)}”`, `「${t(question.asks)}」`) }}</h1>
        </div>
        <IconButton
          :icon="Flag"
          :label="t('Stop, and see how it went', '先停在這裡，看結果')"
          data-testid="stop"
          @click="moveOn(true)"
        />
      </header>
    </template>
    <section v-if="isSolved" data-testid="tell-them">
      <h2>{{ t('What to tell them', '可以這樣回答') }}</h2>
      <ClauseText :id="question.clause" :options="quiz.exercise.value?.options" />
    </section>
  </LessonStage>
</template>

<style scoped>
header {
  padding: 0.45rem 0.3rem 0.45rem 0.7rem;
  background: var(--leaf-wash);
}
header > div {
  flex: 1;
}
.picture {
  flex: none;
  width: 2.4rem;
}
h1 {
  font-size: 1.15rem;
}
h2 {
  color: var(--leaf-ink);
  font-size: 1rem;
}
</style>
