<script setup lang="ts">
// One seat's mistakes in one game, put to it again in turn.
import { computed, ref, shallowRef, watch } from 'vue'
import type { ResultOf } from '@shared/api'
import type { GameView } from '@shared/api/games'
import type { Attempt } from '@shared/api/review'
import type { AnimalFace } from '@shared/game/cards'
import type { Badge } from '@shared/picture/layout/scene'
import { answerFor, type AnswerMove } from '@shared/game/question'
import { isFault, sameChoice } from '@shared/record/review'
import { asProblem, type Problem } from '@shared/text/problem'
import { playedWords } from '@shared/words/review'
import { ideaWords } from '@shared/words/review-ideas'
import { en, roundWords, say, zh } from '@shared/text/text'
import { call } from '../../../base/api'
import { language, t } from '../../../base/language'
import { watchLink } from '../../../base/links'
import { useShortcuts } from '../../../base/shortcuts'
import { useAnswering } from '../../../stage/answering'
import { useCardStory } from '../../../stage/card-story'
import CardStory from '../../../stage/CardStory.vue'
import PromptBar from '../../../stage/PromptBar.vue'
import StageLayout from '../../../stage/StageLayout.vue'
import GameTable from '../../../table/GameTable.vue'
import PlayerTag from '../../../table/PlayerTag.vue'
import GradeChip from './GradeChip.vue'
import LikelyHand from './LikelyHand.vue'
import OptionCard from './OptionCard.vue'
import { placed, type Placed } from './store'

const { id, seat } = defineProps<{ id: string; seat: number }>()
const view = shallowRef<GameView>()
const failure = shallowRef<Problem>()
const faults = shallowRef<Placed[]>([])
const index = ref(0)
const position = shallowRef<ResultOf<'review.retry'>>()
const attempt = shallowRef<Attempt>()
const revealed = ref(false)
/** The cards of the best choice, once it is revealed. */
const bestKeys = shallowRef<readonly string[]>([])
const judging = ref(false)
const solved = ref(0)

const fault = computed(() => faults.value.at(index.value))
const passed = computed(() => attempt.value !== undefined && !isFault(attempt.value.grade))
const isOver = computed(() => passed.value || revealed.value)

async function judge(move: AnswerMove): Promise<void> {
  const asked = fault.value
  if (!asked || judging.value || isOver.value) return
  judging.value = true
  const reply = await call('review.attempt', { id, node: asked.node, move }).finally(() => (judging.value = false))
  if (fault.value !== asked || revealed.value) return
  attempt.value = reply
  if (passed.value) solved.value++
  else answering.clear()
}

const answering = useAnswering(() => position.value ?? undefined, judge)

const story = useCardStory()
watch(fault, () => story.close())

async function reveal(): Promise<void> {
  const asked = fault.value
  if (!asked) return
  revealed.value = true
  const [best] = (await call('review.detail', { id, node: asked.node })).moves
  if (fault.value !== asked || !position.value) return
  bestKeys.value = answerFor(position.value.question, best)?.keys ?? []
  answering.setOut(best.kind === 'play' ? bestKeys.value : [])
}

const badged = (keys: readonly string[], badge: Badge) => Object.fromEntries(keys.map((key) => [key, badge]))

/** The cards of a likely hand that are there by inference alone. */
const guessedKeys = computed(() => {
  const guessed = fault.value?.hand?.likely.filter(({ chance }) => chance < 1).map(({ card }) => card) ?? []
  const isGuessed = ({ species, strength, meat }: AnimalFace) =>
    guessed.some((card) => card.species === species && card.strength === strength && card.meat === meat)
  return position.value?.question.hand.filter(isGuessed).map(({ key }) => key) ?? []
})

const marks = computed(() => {
  const own = isOver.value ? { badges: badged(bestKeys.value, { tone: 'right' }) } : answering.marks.value
  return { ...own, badges: { ...badged(guessedKeys.value, { tone: 'hint', label: '?' }), ...own.badges } }
})

watch(fault, async (asked) => {
  position.value = attempt.value = undefined
  revealed.value = false
  bestKeys.value = []
  const reply = asked && (await call('review.retry', { id, node: asked.node }))
  if (fault.value === asked) position.value = reply
})

async function load(): Promise<void> {
  const asSeat = { id, viewer: seat }
  const [game, { review }] = await Promise.all([call('games.view', asSeat), call('review.get', asSeat)])
  faults.value = placed(review?.complete ? review.decisions : []).filter(({ grade }) => isFault(grade))
  view.value = game
}
load().catch((error: unknown) => (failure.value = asProblem(error)))

function restart(): void {
  index.value = solved.value = 0
}

const TITLE = say('Retry my mistakes', '重試我的失誤')
const BACK = say('Back to the review', '回到覆盤')
const back = watchLink(id, { tab: 'review' })
const next = () => fault.value && index.value++
useShortcuts([{ keys: ['n'], label: say('Next mistake', '下一個失誤'), run: next }])

const task = computed(() => {
  const played = fault.value && view.value ? playedWords(fault.value, view.value.players) : ''
  return say(en`In the game: ${played}. Find something better.`, zh`當時的走法：${played}。找找看更好的選擇。`)
})
const idea = computed(() => fault.value && view.value && ideaWords(fault.value, view.value.players))
const showsBest = computed(
  () => isOver.value && !(attempt.value && sameChoice(attempt.value.option.choice, fault.value?.best ?? null)),
)
</script>

<template>
  <StageLayout v-if="view && fault">
    <template #table>
      <GameTable
        v-if="position"
        :frame="answering.frame.value ?? position.frame"
        :players="view.players"
        :language="language"
        :focus-seat="seat"
        v-bind="marks"
        @pick="(key, card) => (!isOver && answering.concerns(key) ? answering.pick(key) : story.tell(card))"
        @drop="(key, target) => isOver || answering.drop(key, target)"
      />
    </template>
    <template #below>
      <CardStory :story="story" :players="view.players" :options="view.options" />
      <PromptBar
        v-if="position && !isOver"
        :answering="answering"
        :question="position.question"
        :options="view.options"
      />
      <div v-else class="outcome panel inline" role="status">
        <template v-if="isOver">
          <strong>{{
            passed ? t('Good enough. Well found!', '找到了，這一手不錯！') : t('Here is the answer.', '這是答案。')
          }}</strong>
          <button type="button" class="button primary" data-testid="retry-next" @click="next">
            {{ t('Next (N)', '下一題（N）') }}
          </button>
        </template>
      </div>
    </template>
    <template #side>
      <div class="notes stack" data-testid="retry-side" :data-node="fault.node">
        <h1>
          {{ t(TITLE) }} <span class="fine-print">{{ index + 1 }} / {{ faults.length }}</span>
        </h1>
        <p class="row">
          <strong><PlayerTag :player="view.players[seat]" /></strong> {{ t(roundWords(fault.round)) }}
        </p>
        <p>{{ t(task) }}</p>
        <LikelyHand v-if="fault.hand" :hand="fault.hand" :colour="view.players[seat].colour" />
        <div aria-live="polite" class="stack">
          <p v-if="isOver && idea" data-testid="idea">
            <strong>{{ t(idea) }}</strong>
          </p>
          <template v-if="attempt">
            <h2 v-if="!isOver" data-testid="retry-again">
              {{ t('Not good enough yet. Try another.', '還不夠好，再試試別的。') }}
            </h2>
            <OptionCard :option="attempt.option" :decision="fault" :view="view" :tone="passed ? 'best' : 'played'">
              <GradeChip :grade="attempt.grade" data-testid="attempt" />
            </OptionCard>
          </template>
          <OptionCard v-if="showsBest" :option="fault.options[0]" :decision="fault" :view="view" tone="best">
            <GradeChip grade="best" data-testid="answer" />
          </OptionCard>
        </div>
        <div class="row actions">
          <button v-if="!isOver" type="button" class="button small" data-testid="retry-reveal" @click="reveal">
            {{ t('Show the answer', '看答案') }}
          </button>
          <button v-if="!isOver" type="button" class="button small" @click="next">{{ t('Skip', '跳過') }}</button>
          <RouterLink :to="back" class="button small quiet">{{ t(BACK) }}</RouterLink>
        </div>
      </div>
    </template>
  </StageLayout>
  <div v-else-if="view || failure" class="page stack" data-testid="retry-done">
    <h1>{{ t(TITLE) }}</h1>
    <p v-if="failure" role="alert">{{ t(failure.text) }}</p>
    <p v-else-if="faults.length === 0">
      {{ t('There is no mistake to retry. Has the game been reviewed?', '沒有可以重試的失誤。這場牌局覆盤過了嗎？') }}
    </p>
    <p v-else>
      {{ t(`You put ${solved} of ${faults.length} right.`, `${faults.length} 個失誤中，你改正了 ${solved} 個。`) }}
    </p>
    <p class="row">
      <RouterLink :to="back" class="button primary">{{ t(BACK) }}</RouterLink>
      <button v-if="faults.length > 0" type="button" class="button" @click="restart">
        {{ t('Once more', '再來一次') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.notes {
  flex: 1;
  gap: 0.5rem;
  padding: 0.8rem;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.notes h1 {
  font-size: 1.2rem;
}
h2 {
  color: var(--danger);
  font-size: 1rem;
}
.actions {
  margin-top: auto;
}
.outcome {
  justify-content: space-between;
  height: var(--caption-height, 3.7rem);
  padding: 0 0.6rem 0 0.9rem;
}
</style>
