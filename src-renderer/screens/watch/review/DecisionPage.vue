<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { GameView } from '@shared/api/games'
import type { DecisionDetail } from '@shared/api/review'
import { isFault, isGraded, sameChoice } from '@shared/record/review'
import { roundWords, sentences } from '@shared/text/text'
import { capitalised, costWords, limitWords, playedWords } from '@shared/words/review'
import { ASKING, sureWords, UNSURE } from '@shared/words/review-hands'
import { handWords, ideaWords } from '@shared/words/review-ideas'
import { playedOption } from '@shared/record/review-summary'
import { useWhatIf } from '../branches/store'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import PlayerTag from '../../../table/PlayerTag.vue'
import { useWatch } from '../store'
import ChoiceCards from './ChoiceCards.vue'
import GivenAnswers from './GivenAnswers.vue'
import GradeChip from './GradeChip.vue'
import HandQuestion from './HandQuestion.vue'
import HindsightTable from './HindsightTable.vue'
import LikelyHand from './LikelyHand.vue'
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
const played = computed(() => decision.value && playedOption(decision.value))
const hangs = computed(() => Boolean(decision.value?.hand?.hangs))
/** What the decision opens with: its idea, or the card that it hangs on. */
const opening = computed(
  () => decision.value && (hangs.value ? handWords(decision.value) : ideaWords(decision.value, view.players)),
)
const assumed = computed(() => decision.value && !hangs.value && handWords(decision.value))
const limit = computed(() => decision.value && limitWords(decision.value))
const question = computed(() => {
  if (!decision.value?.hand?.doubt) return undefined
  return { round: decision.value.round, seat: decision.value.seat, ...decision.value.hand.doubt }
})
const answers = computed(() => {
  const { kind, round, seat } = decision.value ?? {}
  return store.review?.answers.filter((it) => kind === 'play' && it.round === round && it.seat === seat) ?? []
})
const detail = shallowRef<DecisionDetail>()

watch(
  // An answer can change the options.
  [() => decision.value?.node, () => store.review?.complete, () => JSON.stringify(decision.value?.options)],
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
    <header class="stack" data-testid="decision" :data-node="decision.node" :aria-busy="store.regrading">
      <h2 class="inline">
        <PlayerTag :player="view.players[decision.seat]" />
        <span class="fine-print">{{ t(roundWords(decision.round)) }}</span>
        <span v-if="store.regrading && decision.hand" class="chip">{{ t('Grading again…', '重新評分中…') }}</span>
        <span v-else-if="hangs" class="chip" data-testid="unsure">{{ t(UNSURE) }}</span>
        <GradeChip v-else :grade="decision.grade" />
      </h2>
      <p v-if="opening" class="idea" data-testid="idea">{{ t(opening) }}</p>
      <div v-if="played && isFault(decision.grade)" class="contrast inline" data-testid="contrast">
        <figure>
          <ChoiceCards :decision="decision" :option="played" :players="view.players" />
          <figcaption class="fine-print">{{ t('Played', '實際走法') }}</figcaption>
        </figure>
        <ArrowRight aria-hidden="true" />
        <figure>
          <ChoiceCards :decision="decision" :option="decision.options[0]" :players="view.players" />
          <figcaption class="better">{{ t('Better', '更好的選擇') }}</figcaption>
        </figure>
      </div>
      <HandQuestion v-if="question" :key="question.name" :question="question" :players="view.players">
        <strong>{{ t(ASKING) }}</strong>
      </HandQuestion>
      <p v-if="assumed" data-testid="assumed">{{ t(assumed) }}</p>
      <GivenAnswers :answers="answers" :players="view.players" />
      <p v-if="isGraded(decision.grade)" data-testid="cost">
        {{ t(sentences(costWords(decision), sureWords(decision))) }}
      </p>
      <p v-else>{{ t(capitalised(playedWords(decision, view.players))) }}</p>
    </header>
    <LikelyHand v-if="decision.hand" :hand="decision.hand" :colour="view.players[decision.seat].colour" />
    <OptionCard
      v-for="{ option, i, isPlayed } in options"
      :key="`${decision.node} ${i}`"
      :option="option"
      :decision="decision"
      :view="view"
      :tone="i === 0 ? 'best' : isPlayed && !hangs ? 'played' : undefined"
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
      v-if="detail?.hindsight?.outcomes.length === decision.options.length"
      :key="decision.node"
      :hindsight="detail.hindsight"
      :decision="decision"
      :view="view"
    />
    <p v-if="limit" class="fine-print">{{ t(limit) }}</p>
  </template>
</template>

<style scoped>
h2 {
  font-size: 1rem;
}
h2 .fine-print {
  flex: 1 0 auto;
}
header {
  gap: 0.4rem;
}
header p {
  font-size: 0.88rem;
  line-height: 1.35;
}
header .idea {
  font-size: 0.95rem;
  font-weight: 700;
}
.chip {
  flex: none;
}
.contrast {
  --card-width: 2.9rem;
  gap: 0.7rem;
  justify-content: center;
  padding-top: 0.2rem;
}
figure {
  display: grid;
  justify-items: center;
  margin: 0;
}
.better {
  color: var(--leaf-ink);
  font-size: 0.82rem;
  font-weight: 700;
}
</style>
