<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed } from 'vue'
import type { RouteLocationRaw } from 'vue-router'
import type { AnswerMove } from '@shared/game/question'
import { isBlank } from '@shared/record/sheet'
import { say } from '@shared/text/text'
import { decisionWords, UNKNOWN_HAND_WORDS } from '@shared/words/analysis'
import { capitalised } from '@shared/words/review'
import { t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'
import { useAnalysis } from './analysis'
import type { BoardState, Shown } from './board'
import { exampleBoard } from './example'
import LikelyCards from './LikelyCards.vue'
import RankedOptions from './RankedOptions.vue'

const { state, shown } = defineProps<{ state: BoardState; shown: Shown; from?: RouteLocationRaw }>()
defineEmits<{ select: [move: AnswerMove]; play: [move: AnswerMove] }>()
const { analysis, isWorking } = useAnalysis(() => shown)
const players = computed(() => shown.board.details.players)
const view = computed(() => shown.view)
const decision = computed(() => {
  const { question } = view.value
  return question && decisionWords({ seat: question.seat, by: question.actor?.card }, players.value)
})

const sights = () => [
  { value: false, label: t('As the seat knows it', '只用看得到的牌') },
  { value: true, label: t('All cards open', '所有牌攤開') },
]
useShortcuts([
  { keys: ['o'], label: say('All cards open, or not', '切換是否攤開所有牌'), run: () => state.setOpen(!shown.open) },
])
</script>

<template>
  <header class="stack">
    <div class="inline">
      <RouterLink
        v-if="from"
        class="icon-button"
        :to="from"
        :aria-label="t('Back', '返回')"
        :title="t('Back', '返回')"
        data-testid="board-back"
      >
        <ArrowLeft />
      </RouterLink>
      <h1>{{ t('Analysis board', '分析盤') }}</h1>
      <span class="fine-print deals" data-testid="deals" :data-done="Boolean(analysis) && !isWorking">
        <template v-if="analysis">
          {{ isWorking ? t('Refining…', '計算中……') : t(`${analysis.samples} deals`, `模擬 ${analysis.samples} 次`) }}
        </template>
      </span>
    </div>
    <SegmentedChoice
      :model-value="shown.open"
      class="sight"
      :label="t('Which cards count', '用哪些牌分析')"
      :choices="sights()"
      data-testid="sight"
      @update:model-value="state.setOpen"
    />
  </header>
  <div class="answer stack" tabindex="0" role="region" :aria-label="t('Analysis', '分析結果')">
    <p v-if="view.fault" class="fault" role="alert" data-testid="board-fault">{{ t(capitalised(view.fault)) }}</p>
    <template v-else-if="isBlank(shown.board.sheet)">
      <h2>{{ t('What should I play here?', '這時候該出什麼？') }}</h2>
      <p>
        {{
          t(
            'Tap the plants, the cards laid so far, and the hand of whoever is to play. Every option is ranked as you go.',
            '點選桌上的植物、已經出的牌，還有輪到的人的手牌，每種出法就會馬上排出名次。',
          )
        }}
      </p>
      <button
        type="button"
        class="button"
        data-testid="board-example"
        @click="state.change(exampleBoard, { page: 'table' })"
      >
        {{ t('Show me an example', '看個範例') }}
      </button>
    </template>
    <template v-else-if="decision">
      <h2 aria-live="polite" data-testid="decision">{{ t(decision) }}</h2>
      <p v-for="(warning, i) in view.warnings" :key="i" class="fine-print">{{ t(capitalised(warning)) }}</p>
      <template v-if="analysis">
        <p v-if="!analysis.handKnown" class="fine-print">{{ t(UNKNOWN_HAND_WORDS) }}</p>
        <LikelyCards
          v-for="place in analysis.likely"
          :key="`${place.seat} ${place.side}`"
          :place="place"
          :players="players"
        />
        <RankedOptions
          :analysis="analysis"
          :players="players"
          :options="view.options"
          @select="$emit('select', $event)"
          @play="$emit('play', $event)"
        />
      </template>
    </template>
    <p v-else-if="view.idle" role="status" data-testid="board-idle">{{ t(capitalised(view.idle)) }}</p>
  </div>
</template>

<style scoped>
header {
  gap: 0.3rem;
  padding: 0.4rem 0.6rem 0.5rem;
  border-bottom: 1px solid var(--line);
}
h1 {
  font-size: 1.1rem;
}
a.icon-button {
  margin: -0.2rem -0.3rem;
  color: inherit;
}
.deals {
  margin-left: auto;
}
.sight :deep(button) {
  flex: 1 1 auto;
}
.answer {
  flex: 1;
  gap: 0.4rem;
  min-height: 0;
  padding: 0.5rem 0.6rem;
  overflow-y: auto;
  outline-offset: -0.2rem;
  overflow-wrap: anywhere;
}
h2 {
  font-size: 1rem;
}
.fault {
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--danger-wash);
}
</style>
