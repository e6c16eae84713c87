<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { t } from '../../../base/language'
import { useWatch } from '../store'
import { useReview } from './store'

// A review that is under way, or else the offer of one.
const game = useWatch()
const store = useReview()

function start(): Promise<void> {
  game.tab = 'report'
  return store.start()
}
</script>

<template>
  <div v-if="store.running" class="inline">
    <progress :value="store.progress" :aria-label="t('Reviewing', '覆盤中')" data-testid="review-progress" />
    <button type="button" class="button small" data-testid="review-cancel" @click="store.cancel">
      {{ t('Cancel', '取消') }}
    </button>
  </div>
  <div v-else-if="store.loaded && !store.review" class="offer stack">
    <h2>{{ t('What was a mistake, and what was luck?', '哪裡是失誤，哪裡是運氣？') }}</h2>
    <p class="fine-print">
      {{
        t(
          'The review tries every choice on thousands of deals, and judges each only by what that player could know.',
          '覆盤會把每個選擇放進幾千種牌況裡試打，而且只依照那位玩家當時看得到的資訊來評分。',
        )
      }}
    </p>
    <p v-if="store.stale" class="fine-print" data-testid="review-stale">
      {{ t('The game has changed since its last review.', '上次覆盤之後，牌局有了更動。') }}
    </p>
    <button type="button" class="button primary" data-testid="review-start" @click="start">
      <Sparkles />{{ t('Review this game', '開始覆盤') }}
    </button>
  </div>
</template>

<style scoped>
progress {
  flex: 1;
  min-width: 0;
}
.offer {
  gap: 0.4rem;
  max-width: 30rem;
}
h2 {
  font-size: 1rem;
}
</style>
