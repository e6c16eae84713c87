<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../../base/language'
import { useReview } from './store'

const store = useReview()
const lacksHands = computed(() => store.decisions.some(({ limit }) => limit === 'hand-unknown'))
</script>

<template>
  <div v-if="store.review?.outdated && !store.running" class="notice row" data-testid="review-outdated">
    <p>
      <strong>{{ t('An earlier version made this review. ', '這份覆盤是舊版做的。') }}</strong>
      {{
        lacksHands
          ? t(
              'It could not work out the hands, so it may rate the players far too kindly.',
              '舊版不會推測手牌，所以評分可能偏高很多。',
            )
          : t(
              'A new one judges better, and says the idea behind each mistake.',
              '新版評得更準，也會說明每個失誤的原因。',
            )
      }}
    </p>
    <button type="button" class="button small primary" data-testid="review-again" @click="store.start()">
      <Sparkles />{{ t('Review again', '重新覆盤') }}
    </button>
  </div>
</template>

<style scoped>
.notice {
  padding: 0.45rem 0.8rem;
  border-radius: 0.6rem;
  background: var(--sun-wash);
  font-size: 0.88rem;
  line-height: 1.35;
}
p {
  flex: 1 1 14rem;
}
</style>
