<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { z } from 'zod'
import type { QuestionForm } from '@shared/api/questions'
import { HAND_SIZE } from '@shared/game/moves'
import { answerFor, distinctAnswers, sameMove, type AnswerMove } from '@shared/game/question'
import type { Player } from '@shared/game/seats'
import {
  answerMoveSchema,
  authorQuestionSchema,
  MAX_QUESTION_CHARACTERS,
  QUESTION_WORDS,
} from '@shared/record/author-questions'
import { roundWords, say } from '@shared/text/text'
import { decisionWords } from '@shared/words/analysis'
import { EXERCISE_WORDS, promptWords } from '@shared/words/author-questions'
import { capitalised } from '@shared/words/review'
import { call } from '../../../base/api'
import { useDraft } from '../../../base/drafts'
import { t } from '../../../base/language'
import FormDialog from '../../../stage/sheet/FormDialog.vue'

const { id, form, players } = defineProps<{ id: string; form: QuestionForm; players: readonly Player[] }>()
const { question } = form

// Closing the dialog keeps what was typed, for when it is opened on this decision again.
const kept = useDraft(
  `question:${id}:${form.node}`,
  authorQuestionSchema.extend({ answers: z.array(answerMoveSchema) }),
)
const draft = computed(
  () => kept.value ?? form.kept ?? { round: form.round, answers: form.played ? [form.played] : [] },
)
const change = (fields: Partial<typeof draft.value>) => (kept.value = { ...draft.value, ...fields })

const isRight = (move: AnswerMove) => draft.value.answers.some((answer) => sameMove(answer, move))
const all = distinctAnswers(question)
const right = computed(() => all.filter(({ move }) => isRight(move)))
const add = (moves: readonly AnswerMove[]) =>
  change({ answers: [...draft.value.answers, ...moves.filter((move) => !isRight(move))] })
const drop = (move: AnswerMove) => change({ answers: draft.value.answers.filter((answer) => !sameMove(answer, move)) })

const turnedOver = computed(() =>
  right.value.flatMap(({ move }) => {
    const other = move.kind === 'play' && answerFor(question, { ...move, up: move.down, down: move.up })?.move
    return other && !isRight(other) ? [other] : []
  }),
)

const chosen = ref('')
function addChosen(): void {
  if (chosen.value !== '') add([all[Number(chosen.value)].move])
  chosen.value = ''
}

const isThinking = ref(false)
async function addGood(): Promise<void> {
  isThinking.value = true
  add(await call('questions.good', { id, node: form.node }).finally(() => (isThinking.value = false)))
}

const LABELS = {
  prompt: say('The question', '題目'),
  hint: say('A hint', '提示'),
  right: say('After a right answer', '答對時要說的話'),
  wrong: say('After a wrong answer', '答錯時要說的話'),
}
const typedIn = ({ target }: Event) => (target as HTMLTextAreaElement).value

async function save(): Promise<void> {
  addChosen()
  const words = Object.fromEntries(QUESTION_WORDS.map((name) => [name, draft.value[name]?.trim() || undefined]))
  const answers = right.value.map(({ move }) => move)
  await call('questions.set', { id, node: form.node, question: { ...words, round: form.round, answers } })
  kept.value = undefined
}

const decision = decisionWords({ seat: question.seat, by: question.actor?.card }, players)
</script>

<template>
  <FormDialog
    :title="`${t(roundWords(form.round))} · ${t(decision)}`"
    :action="t('Save the question', '儲存題目')"
    :disabled="right.length === 0 && chosen === ''"
    :save="save"
  >
    <fieldset class="stack" data-testid="right-answers">
      <legend>{{ t('Right answers', '正確答案') }}</legend>
      <p v-if="question.hand.length > HAND_SIZE" class="fine-print">{{ t(EXERCISE_WORDS.unknownHand) }}</p>
      <div v-if="right.length > 0" class="row answers">
        <button
          v-for="({ move, words }, i) in right"
          :key="i"
          type="button"
          class="chip"
          :title="t('Not a right answer', '不算正確答案')"
          @click="drop(move)"
        >
          {{ t(capitalised(words)) }} <X />
        </button>
      </div>
      <div class="inline">
        <select v-model="chosen" :aria-label="t('Another right answer', '其他正確答案')" data-testid="other-answer">
          <option value="">{{ t('Choose an answer…', '選一個答案……') }}</option>
          <template v-for="({ move, words }, i) in all" :key="i">
            <option v-if="!isRight(move)" :value="String(i)">{{ t(capitalised(words)) }}</option>
          </template>
        </select>
        <button
          type="button"
          class="button small"
          :disabled="chosen === ''"
          data-testid="add-answer"
          @click="addChosen"
        >
          {{ t('Add', '加入') }}
        </button>
      </div>
      <div class="row">
        <button
          v-if="question.kind === 'play'"
          type="button"
          class="button small"
          :disabled="turnedOver.length === 0"
          data-testid="either-way"
          @click="add(turnedOver)"
        >
          {{ t('Either way up', '明暗對調也算對') }}
        </button>
        <button type="button" class="button small" :disabled="isThinking" data-testid="add-good" @click="addGood">
          {{
            isThinking
              ? t('Thinking…', '思考中……')
              : t('Add all that the analysis finds good', '加入分析認為夠好的答案')
          }}
        </button>
      </div>
    </fieldset>
    <label v-for="name in QUESTION_WORDS" :key="name">
      {{ t(LABELS[name]) }}
      <textarea
        :value="draft[name]"
        rows="1"
        :maxlength="MAX_QUESTION_CHARACTERS"
        :placeholder="name === 'prompt' ? t(promptWords(undefined, question, players)) : t('Optional', '可以不填')"
        :data-testid="`question-${name}`"
        @input="change({ [name]: typedIn($event) })"
      />
    </label>
  </FormDialog>
</template>

<style scoped>
fieldset {
  gap: 0.4rem;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend,
label {
  padding: 0;
  font-weight: 700;
}
legend {
  margin-bottom: 0.3rem;
}
label {
  display: grid;
  gap: 0.1rem;
}
.answers {
  gap: 0.25rem;
  max-height: 7rem;
  overflow-y: auto;
}
.chip {
  min-height: 1.6rem;
  outline-offset: -2px;
  background: var(--leaf-wash);
}
select {
  flex: 1;
  width: 0;
}
textarea {
  height: 3.4rem;
  font-weight: 500;
  line-height: 1.3;
  resize: vertical;
}
</style>
