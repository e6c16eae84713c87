<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { whenever } from '@vueuse/core'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import { turningPoints } from '@shared/record/review-summary'
import { say } from '@shared/text/text'
import { limitsOf, turningWords } from '@shared/words/review'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useWatch } from '../store'
import GameHeading from '../GameHeading.vue'
import ChanceGraph from './ChanceGraph.vue'
import HandQuestions from './HandQuestions.vue'
import OutdatedNotice from './OutdatedNotice.vue'
import ReviewProgress from './ReviewProgress.vue'
import SeatSummary from './SeatSummary.vue'
import { useReview } from './store'
import { endsOfNodes } from './timeline'

const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const store = useReview()

const BACK = say('To the table', '回到桌面')
const leave = () => (game.tab = 'review')
useShortcuts([{ keys: ['Escape'], label: BACK, run: leave }])

game.playback.pause()
// Whoever comes here has asked for a review.
whenever(
  () => store.loaded,
  () => store.review || store.start(),
  { once: true, immediate: true },
)

const review = computed(() => store.review)
const seats = computed(() => [...view.players.keys()].filter((seat) => game.viewer === 'all' || game.viewer === seat))
const turns = computed(() => turningPoints(review.value?.standings ?? []))
const deals = computed(() => review.value?.samples.toLocaleString('en'))

async function showRoundEnd(node: number): Promise<void> {
  game.through = undefined
  await game.load((moments) => endsOfNodes(moments).get(node) ?? 0)
  leave()
}
</script>

<template>
  <div
    class="report stack"
    data-testid="review"
    :data-complete="Boolean(review?.complete) && !store.running && !store.regrading"
  >
    <div class="top row">
      <button type="button" class="button" data-testid="leave-report" @click="leave"><ArrowLeft />{{ t(BACK) }}</button>
      <GameHeading :view="view" />
    </div>
    <ReviewProgress />
    <OutdatedNotice />
    <template v-if="review">
      <section v-if="review.standings.length > 0" class="story panel">
        <ChanceGraph :standings="review.standings" :players="view.players" @pick="showRoundEnd" />
        <div v-if="turns.length > 0" class="turns stack">
          <h2>{{ t('Turning points', '轉折點') }}</h2>
          <button
            v-for="turn in turns"
            :key="turn.node"
            type="button"
            data-testid="turning-point"
            @click="showRoundEnd(turn.node)"
          >
            {{ t(turningWords(turn, view.players)) }}
          </button>
        </div>
      </section>
      <HandQuestions :view="view" />
      <div class="seats">
        <SeatSummary v-for="seat in seats" :key="seat" :seat="seat" :view="view" :review="review" />
      </div>
      <p v-if="game.viewer !== 'all'" class="fine-print">
        {{
          t(
            'Luck and the other players’ grades would give their cards away. Open all hands to see them.',
            '運氣和其他玩家的評分會洩漏手牌，切換到「全部手牌」才看得到。',
          )
        }}
      </p>
      <section v-if="review.complete" class="small-print fine-print stack">
        <h2>{{ t('How to read this', '怎麼看') }}</h2>
        <p v-for="limit in limitsOf(review.decisions)" :key="limit.en" data-testid="review-limit">{{ t(limit) }}</p>
        <p>
          {{
            t(
              'Accuracy is the share of all that was at stake that a player did not lose by mistakes: with none, it is 100%. Luck is the chance of winning that the draws and the plants gave or took.',
              '準確度是指每次選擇所左右的勝率裡，有多少沒有因為失誤而丟掉；沒有失誤就是 100%。運氣是抽牌和翻植物帶來或帶走的勝率。',
            )
          }}
          {{ t(`Each decision was tried on up to ${deals} deals.`, `每個決定最多試了 ${deals} 種牌況。`) }}
        </p>
        <button
          type="button"
          class="button small"
          :disabled="store.running"
          data-testid="review-deeper"
          @click="store.start(true)"
        >
          {{ t('Review again, more deeply', '更仔細地再覆盤一次') }}
        </button>
      </section>
    </template>
  </div>
</template>

<style scoped>
.report {
  gap: 0.6rem;
  padding: 0.4rem 1rem 1.5rem;
}
.top > :last-child {
  flex: 1 1 14rem;
  min-width: 0;
  padding-right: 0;
}
h2 {
  color: var(--ink);
  font-size: 1rem;
}
.story {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.2rem;
  padding: 0.6rem 0.9rem;
}
.story > :first-child {
  flex: 9 1 30rem;
  min-width: 0;
}
.turns {
  flex: 1 1 13rem;
  gap: 0.4rem;
}
.turns button {
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--leaf-wash);
  font-size: 0.9rem;
  line-height: 1.3;
  text-align: start;
  overflow-wrap: anywhere;
}
.turns button:hover {
  background-image: linear-gradient(var(--hover), var(--hover));
}
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(14.5rem, 100%), 1fr));
  gap: 0.6rem;
}
.small-print {
  gap: 0.3rem;
  align-items: start;
  max-width: 50rem;
}
</style>
