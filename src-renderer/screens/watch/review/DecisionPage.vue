<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import type { DecisionDetail } from '@shared/api/review'
import { isGraded, sameChoice } from '@shared/record/review'
import { roundWords } from '@shared/text/text'
import { capitalised, costWords, limitsOf, playedWords } from '@shared/words/review'
import { useWhatIf } from '../branches/store'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import { useWatch } from '../store'
import GradeChip from './GradeChip.vue'
import HindsightTable from './HindsightTable.vue'
import OptionCard from './OptionCard.vue'
import { useReview } from './store'

const { view } = defineProps<{ view: GameView }>()
const game = useWatch()
const store = useReview()
const whatIf = useWhatIf()

const decision = computed(() => store.current?.decision)
const options = computed(() =>
  (decision.value?.options ?? [])
    .map((option, i) => ({ option, i, isPlayed: sameChoice(option.choice, decision.value?.played ?? null) }))
    .sort((a, b) => Number(b.isPlayed) - Number(a.isPlayed)),
)
const detail = shallowRef<DecisionDetail>()

watch(
  [() => decision.value?.node, () => store.review?.complete],
  async ([node, complete], _, onCleanup) => {
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    detail.value = undefined
    if (node !== undefined && complete)
      detail.value = await call('review.detail', { id: view.id, node }, controller.signal)
  },
  { immediate: true },
)

async function playAsBranch(option: number): Promise<void> {
  if (!store.current || !detail.value) return
  const [after, move] = [store.current.parent, detail.value.moves[option]]
  if (!(await game.openHands())) return
  const { nodes } = await call('study.play', { id: view.id, after, move })
  await game.showNode(nodes[0])
  await whatIf.askAfter(nodes.at(-1))
}
</script>

<template>
  <p v-if="!decision" class="fine-print">
    {{
      t(
        'No graded decision here. Step through the game, or press N for the next mistake.',
        '這裡沒有評過分的決定。可以逐步往下看，或按 N 跳到下一個失誤。',
      )
    }}
  </p>
  <template v-else>
    <header data-testid="decision" :data-node="decision.node">
      <h2 class="inline">
        <PlayerTag :player="view.players[decision.seat]" />
        <span class="fine-print">{{ t(roundWords(decision.round)) }}</span>
        <GradeChip :grade="decision.grade" />
      </h2>
      <p v-if="isGraded(decision.grade)" data-testid="cost">{{ t(costWords(decision)) }}</p>
      <p v-else>{{ t(capitalised(playedWords(decision, view.players))) }}</p>
      <p v-for="limit in limitsOf([decision])" :key="limit.en" class="fine-print">{{ t(limit) }}</p>
    </header>
    <OptionCard
      v-for="{ option, i, isPlayed } in options"
      :key="`${decision.node} ${i}`"
      :option="option"
      :decision="decision"
      :view="view"
      :tone="i === 0 ? 'best' : isPlayed ? 'played' : undefined"
    >
      <span v-if="isPlayed" class="chip">{{ t('Played', '實際走法') }}</span>
      <button
        v-else
        type="button"
        class="button small"
        :disabled="!detail"
        data-testid="play-branch"
        @click="playAsBranch(i)"
      >
        {{ t('Try it', '試走') }}
      </button>
    </OptionCard>
    <HindsightTable
      v-if="detail?.hindsight"
      :key="decision.node"
      :hindsight="detail.hindsight"
      :decision="decision"
      :view="view"
    />
  </template>
</template>

<style scoped>
h2 {
  font-size: 1rem;
}
h2 .fine-print {
  flex: 1 0 auto;
}
header p {
  margin-top: 0.2rem;
  font-size: 0.88rem;
  line-height: 1.35;
}
</style>
