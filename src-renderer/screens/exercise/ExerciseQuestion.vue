<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import type { Feedback, PosedQuestion, Result, SharedLesson } from '@shared/api/questions'
import type { ClauseId } from '@shared/game/clauses'
import { HAND_SIZE } from '@shared/game/moves'
import { answerFor, type AnswerMove } from '@shared/game/question'
import { roundWords, say } from '@shared/text/text'
import { EXERCISE_WORDS, promptWords } from '@shared/words/author-questions'
import { capitalised } from '@shared/words/review'
import { call } from '../../base/api'
import { language, t } from '../../base/language'
import { watchLink } from '../../base/links'
import { useShortcuts } from '../../base/shortcuts'
import { useAnswering } from '../../stage/answering'
import BoardButton from '../../stage/BoardButton.vue'
import { useCardStory } from '../../stage/card-story'
import CardCount from '../../stage/CardCount.vue'
import CardStory from '../../stage/CardStory.vue'
import PromptBar from '../../stage/PromptBar.vue'
import RulebookDialog from '../../stage/RulebookDialog.vue'
import StageLayout from '../../stage/StageLayout.vue'
import GameTable from '../../table/GameTable.vue'
import PlayerTag from '../../table/PlayerTag.vue'
import NoteText from '../watch/moves/NoteText.vue'

// One question. The slot heads its panel.
const { id, lesson, posed } = defineProps<{
  id: string
  lesson: SharedLesson
  posed: PosedQuestion
  isFirst: boolean
}>()
const emit = defineEmits<{ result: [result?: Result]; next: [] }>()
const { question, frame, node } = posed
const { players, options } = lesson

const feedback = shallowRef<Feedback>()
const isHinted = ref(false)
const rule = ref<ClauseId>()
const solutions = computed(() => feedback.value?.answers.flatMap((move) => answerFor(question, move) ?? []) ?? [])
const isOver = computed(() => solutions.value.length > 0)
/** The cards of the answer given or shown. */
const lit = shallowRef<readonly string[]>([])
const nextButton = useTemplateRef('next')

let isJudging = false
async function judge(move?: AnswerMove): Promise<void> {
  if (isJudging || isOver.value) return
  isJudging = true
  const request = { id, node, move, helped: isHinted.value }
  feedback.value = await call('questions.answer', request).finally(() => (isJudging = false))
  emit('result', feedback.value.result)
  if (!isOver.value) return answering.clear()
  lit.value = (move ? answerFor(question, move) : solutions.value[0])?.keys ?? []
  answering.setOut(question.kind === 'play' ? lit.value : [])
  await nextTick()
  nextButton.value?.focus()
}

const answering = useAnswering(() => ({ question, frame }), judge)
const story = useCardStory()
const marks = computed(() =>
  isOver.value
    ? {
        actor: question.actor?.card.key,
        badges: Object.fromEntries(lit.value.map((key) => [key, { tone: 'right' as const }])),
      }
    : answering.marks.value,
)

const help = () => (posed.hint && !isHinted.value ? (isHinted.value = true) : judge())
const place = { at: posed.at, through: posed.after, viewer: question.seat }
useShortcuts([
  { keys: ['h'], label: say('A hint, then the answer', '看提示，再看解答'), run: help },
  { keys: ['n'], label: say('Next question', '下一題'), run: () => emit('next') },
])
</script>

<template>
  <StageLayout fitted data-testid="exercise">
    <template #table>
      <GameTable
        :frame="answering.frame.value ?? frame"
        :players="players"
        :language="language"
        :focus-seat="question.kind === 'play' ? question.seat : undefined"
        v-bind="marks"
        @pick="(key, card) => (!isOver && answering.concerns(key) ? answering.pick(key) : story.tell(card))"
        @drop="(key, target) => isOver || answering.drop(key, target)"
      />
    </template>
    <template #below>
      <CardStory :story="story" :players="players" :options="options" />
      <PromptBar v-if="!isOver" :answering="answering" :question="question" :options="options" />
      <div v-else class="onward panel row">
        <RouterLink class="button quiet" :to="watchLink(id, place)">{{
          t('See it in the game', '到牌局裡看')
        }}</RouterLink>
        <BoardButton :source="() => ({ id, after: posed.after, ...place })" />
        <button ref="next" type="button" class="button primary" data-testid="next" @click="emit('next')">
          {{ t('Next (N)', '下一題（N）') }}
        </button>
      </div>
    </template>
    <template #side>
      <div class="guide stack">
        <slot />
        <template v-if="isFirst">
          <NoteText v-for="(text, i) in lesson.introduction" :key="i" :text="text" @rule="rule = $event" />
        </template>
        <p class="row fine-print"><PlayerTag :player="players[question.seat]" /> {{ t(roundWords(frame.round)) }}</p>
        <h2 data-testid="question">{{ t(promptWords(posed.prompt, question, players)) }}</h2>
        <p v-if="posed.isWhatIf" class="fine-print">{{ t(EXERCISE_WORDS.whatIf) }}</p>
        <p v-if="question.hand.length > HAND_SIZE" class="fine-print">{{ t(EXERCISE_WORDS.unknownHand) }}</p>
        <div class="stack said" aria-live="polite">
          <p v-if="isHinted && !isOver" class="hint" data-testid="hint"><Lightbulb /> {{ posed.hint }}</p>
          <div v-if="feedback" :class="isOver ? 'right' : 'wrong'" data-testid="feedback">
            <strong>{{ t(EXERCISE_WORDS[feedback.isRight ? 'right' : isOver ? 'answer' : 'wrong']) }}</strong>
            <p v-if="feedback.words">{{ feedback.words }}</p>
            <ul v-if="!feedback.isRight || solutions.length > 1">
              <li v-for="({ words }, i) in solutions" :key="i" class="fine-print">{{ t(capitalised(words)) }}</li>
            </ul>
          </div>
        </div>
        <div v-if="!isOver" class="row">
          <button type="button" class="button small" data-testid="help" @click="help">
            {{ t(EXERCISE_WORDS[posed.hint && !isHinted ? 'hint' : 'show']) }}
          </button>
          <button type="button" class="button small quiet" @click="emit('next')">{{ t('Skip', '跳過') }}</button>
        </div>
        <CardCount :count="{ of: 'spent', seats: posed.spent }" :players="players" />
      </div>
      <RulebookDialog v-if="rule" :lit="[rule]" :options="options" @close="rule = undefined" />
    </template>
  </StageLayout>
</template>

<style scoped>
.guide {
  gap: 0.5rem;
  padding: 0.8rem;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
h2 {
  font-size: 1.15rem;
}
h2,
.said p {
  white-space: pre-line;
}
.said > * {
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
}
.hint {
  background: var(--sun-wash);
}
.right {
  background: var(--leaf-wash);
}
.wrong {
  background: var(--danger-wash);
}
li {
  color: var(--ink);
}
.onward {
  min-height: var(--caption-height);
  padding: 0 0.6rem;
}
.onward .primary {
  margin-left: auto;
}
</style>
