<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ReviewView } from '@shared/api/review'
import { turningPoints } from '@shared/record/review-summary'
import { limitsOf, turningWords } from '@shared/words/review'
import { t } from '../../../base/language'
import { useWatch } from '../store'
import SeatSummary from './SeatSummary.vue'
import { useReview } from './store'
import { endsOfNodes } from './timeline'

const { view, review } = defineProps<{ view: GameView; review: ReviewView }>()
const game = useWatch()
const store = useReview()

const seats = computed(() => [...view.players.keys()].filter((seat) => game.viewer === 'all' || game.viewer === seat))
const turns = computed(() => turningPoints(review.standings))
const deals = computed(() => review.samples.toLocaleString('en'))

async function showRoundEnd(node: number): Promise<void> {
  game.through = node
  await game.load((moments) => endsOfNodes(moments).get(node) ?? 0)
}
</script>

<template>
  <p v-for="limit in limitsOf(review.decisions)" :key="limit.en" class="limit" data-testid="review-limit">
    {{ t(limit) }}
  </p>
  <SeatSummary v-for="seat in seats" :key="seat" :seat="seat" :view="view" :review="review" />
  <p v-if="game.viewer !== 'all'" class="fine-print">
    {{
      t(
        'Luck and the other players’ grades would give their cards away. Open all hands to see them.',
        '運氣和其他玩家的評分會洩漏手牌，切換到「全部手牌」才看得到。',
      )
    }}
  </p>
  <section v-if="turns.length > 0">
    <h2>{{ t('Turning points', '轉折點') }}</h2>
    <button
      v-for="turn in turns"
      :key="turn.node"
      type="button"
      class="turn"
      data-testid="turning-point"
      @click="showRoundEnd(turn.node)"
    >
      {{ t(turningWords(turn, view.players)) }}
    </button>
  </section>
  <section v-if="review.complete" class="fine-print">
    <h2>{{ t('How to read this', '怎麼看') }}</h2>
    <p>
      {{
        t(
          'While this tab is open, the timeline shows each player’s chance of winning. Accuracy is the share of all that was at stake that a player did not lose by mistakes: with none, it is 100%. Luck is the chance of winning that the draws and the plants gave or took.',
          '開著這個分頁時，時間軸畫的是每位玩家的勝率。準確度是指每次選擇所左右的勝率裡，有多少沒有因為失誤而丟掉；沒有失誤就是 100%。運氣是抽牌和翻植物帶來或帶走的勝率。',
        )
      }}
    </p>
    <p>{{ t(`Each decision was tried on up to ${deals} deals.`, `每個決定最多試了 ${deals} 種牌況。`) }}</p>
    <button type="button" class="button small" data-testid="review-deeper" @click="store.start(true)">
      {{ t('Review again, more deeply', '更仔細地再覆盤一次') }}
    </button>
  </section>
</template>

<style scoped>
h2 {
  color: var(--ink);
  font-size: 0.95rem;
}
section > * + * {
  margin-top: 0.25rem;
}
.limit {
  padding: 0.35rem 0.5rem;
  border-radius: 0.5rem;
  background: var(--sun-wash);
  font-size: 0.82rem;
  line-height: 1.35;
}
.turn {
  display: block;
  color: var(--leaf-ink);
  font-size: 0.85rem;
  text-align: start;
  text-decoration: underline;
}
</style>
