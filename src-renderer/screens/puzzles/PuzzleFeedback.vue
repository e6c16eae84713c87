<script setup lang="ts">
import { CircleCheck, CircleX, Eye } from '@lucide/vue'
import { computed } from 'vue'
import type { Feedback, JudgedOption, PuzzleView } from '@shared/api/puzzles'
import { say } from '@shared/text/text'
import { ideaWords, THEME_WORDS } from '@shared/words/review-ideas'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import GradeChip from '../watch/review/GradeChip.vue'
import OptionCard from '../watch/review/OptionCard.vue'

const { puzzle, feedback, gaveUp } = defineProps<{ puzzle: PuzzleView; feedback: Feedback; gaveUp: boolean }>()

const verdict = computed(() => {
  if (gaveUp) return { icon: Eye, words: say('Here is the answer', '這是解答') }
  const { grade } = feedback.answer
  if (feedback.passed)
    return {
      icon: CircleCheck,
      words: grade === 'best' ? say('The best!', '最好的一手！') : say('Good enough!', '這樣也很好！'),
    }
  return {
    icon: CircleX,
    words:
      grade === 'inaccuracy'
        ? say('Close, but there is better', '很接近，但還有更好的')
        : say('Not that one', '這樣不行'),
  }
})

function why({ idea }: JudgedOption): string {
  const words = ideaWords({ ...feedback.about, idea }, puzzle.players)
  return words ? t(words) : ''
}
</script>

<template>
  <h2 :class="['verdict', { wrong: !feedback.passed }]" data-testid="verdict" :data-passed="feedback.passed">
    <component :is="verdict.icon" /> {{ t(verdict.words) }}
  </h2>
  <p v-if="!feedback.passed" class="why" data-testid="idea">{{ why(feedback.answer) }}</p>
  <OptionCard
    :option="feedback.answer.option"
    :decision="feedback.about"
    :view="puzzle"
    :tone="feedback.passed ? 'best' : 'played'"
  >
    <GradeChip :grade="feedback.answer.grade" />
  </OptionCard>
  <template v-if="feedback.tempting">
    <div data-testid="trap">
      <h2>
        {{ puzzle.from ? t('In your game: ', '你當時的走法：') : t('The trap: ', '陷阱：')
        }}{{ t(THEME_WORDS[puzzle.theme]) }}
      </h2>
      <p>{{ why(feedback.tempting) }}</p>
    </div>
    <OptionCard :option="feedback.tempting.option" :decision="feedback.about" :view="puzzle" tone="played">
      <GradeChip :grade="feedback.tempting.grade" />
    </OptionCard>
  </template>
  <OptionCard v-if="feedback.best" :option="feedback.best.option" :decision="feedback.about" :view="puzzle" tone="best">
    <GradeChip grade="best" />
  </OptionCard>
  <p v-if="feedback.about.kind === 'play'" class="fine-print">
    {{ t('The table plays out one likely deal of the hidden cards.', '牌桌上演的是看不到的牌的其中一種可能。') }}
  </p>
  <p v-if="!feedback.passed" class="fine-print">{{ t('This puzzle will come back later.', '這一題之後會再出現。') }}</p>
  <RouterLink v-else-if="puzzle.from" class="button quiet small" :to="watchLink(puzzle.from.game, { tab: 'review' })">
    {{ t('Open that game', '開啟那場牌局') }}
  </RouterLink>
</template>

<style scoped>
h2 {
  font-size: 0.95rem;
}
.verdict {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  color: var(--leaf-ink);
  font-size: 1.2rem;
}
.wrong {
  color: var(--danger);
}
.why {
  font-weight: 700;
}
p {
  line-height: 1.35;
}
h2 + p:not(.why) {
  font-size: 0.9rem;
}
</style>
