<script setup lang="ts">
import { computed, watch } from 'vue'
import type { RouteLocationRaw } from 'vue-router'
import { isPlant, type FoodCard } from '@shared/game/cards'
import { HAND_SIZE } from '@shared/game/moves'
import { answerFor, type AnswerMove } from '@shared/game/question'
import { SIDES } from '@shared/game/seats'
import { language, t } from '../../base/language'
import { useSettings } from '../../base/settings'
import { useAnswering } from '../../stage/answering'
import { usePlayback } from '../../stage/playback'
import PromptBar from '../../stage/PromptBar.vue'
import StageLayout from '../../stage/StageLayout.vue'
import StepCaption from '../../stage/StepCaption.vue'
import TransportButtons from '../../stage/TransportButtons.vue'
import GameTable from '../../table/GameTable.vue'
import type { BoardState, Shown } from './board'
import BoardCards from './BoardCards.vue'
import BoardSide from './BoardSide.vue'
import BoardText from './BoardText.vue'
import BoardTools from './BoardTools.vue'

const { state, shown } = defineProps<{ state: BoardState; shown: Shown; from?: RouteLocationRaw }>()
const { page, editor } = state
const settings = useSettings()
const view = computed(() => shown.view)
const players = computed(() => shown.board.details.players)
const question = computed(() => view.value.question)

const answering = useAnswering(
  () => question.value && { question: question.value, frame: view.value.frame },
  state.play,
)

const playback = usePlayback(() => view.value.moments, { speed: () => settings.speed })
const { moment } = playback
watch(
  () => JSON.stringify(view.value.moments.map(({ step }) => step)),
  () => playback.playFrom(0, 'snap'),
  { immediate: true },
)

/** A card that is no answer is one to change. */
async function pick(key: string, card: FoodCard): Promise<void> {
  if (question.value && answering.concerns(key)) return answering.pick(key)
  if (isPlant(card)) await editor.point('plants')
  else {
    const own = view.value.frame.seats[card.owner]
    await editor.point({ seat: card.owner, side: SIDES.find((side) => own[side]?.card.key === key) ?? 'hand' })
  }
  page.value = 'cards'
}

async function setHand(seat: number): Promise<void> {
  await editor.point({ seat, side: 'hand' })
  page.value = 'cards'
}

function setOut(move: AnswerMove): void {
  const answer = question.value && answerFor(question.value, move)
  if (answer && move.kind === 'play') answering.setOut(answer.keys)
}

async function play(move: AnswerMove): Promise<void> {
  page.value = 'table'
  await state.play(move)
}

const hasHand = computed(() => (question.value?.hand.length ?? 0) <= HAND_SIZE)
</script>

<template>
  <StageLayout data-testid="board">
    <template #table>
      <BoardCards v-if="page === 'cards'" class="paper" :state="state" :shown="shown" />
      <BoardText v-else-if="page === 'text'" class="paper" :state="state" :text="view.text" />
      <GameTable
        v-else
        v-bind="question && answering.marks.value"
        :frame="moment?.frame ?? answering.frame.value ?? view.frame"
        :step="moment?.step"
        :players="players"
        :language="language"
        :motion="moment ? playback.motion.value : 'forward'"
        :speed="playback.speed.value"
        :focus-seat="question?.kind === 'play' ? question.seat : undefined"
        @pick="pick"
        @drop="answering.drop"
      />
    </template>
    <template #below>
      <template v-if="page === 'table'">
        <PromptBar v-if="question" :answering="answering" :question="question" :options="view.options">
          <template v-if="!hasHand" #choices>
            <button type="button" class="button small" data-testid="set-hand" @click="setHand(question.seat)">
              {{ t('Fill in the hand', '填入手牌') }}
            </button>
            <span class="fine-print">{{ t('or pick an option from the list.', '或從清單選一種出法。') }}</span>
          </template>
        </PromptBar>
        <StepCaption
          v-else-if="moment"
          :step="moment.step"
          :players="players"
          :options="view.options"
          :playback="playback"
        >
          <TransportButtons :playback="playback" brief />
        </StepCaption>
      </template>
      <BoardTools :state="state" :shown="shown" />
    </template>
    <template #side>
      <BoardSide :state="state" :shown="shown" :from="from" @select="setOut" @play="play" />
    </template>
  </StageLayout>
</template>

<style scoped>
.paper {
  position: absolute;
  inset: 0;
  gap: 0.45rem;
  padding: 0.15rem;
  overflow-y: auto;
}
.stage :deep(.clearing:has(> .paper)) {
  background: none;
}
</style>
