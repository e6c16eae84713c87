<script setup lang="ts">
import { Plus, Split, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { playerWords } from '@shared/game/seats'
import type { RoundSummary } from '@shared/record/sheet'
import { listOf, roundWords } from '@shared/text/text'
import { t } from '../../base/language'
import type { Entry } from './use-entry'
import FlagList from '../../stage/sheet/FlagList.vue'

const { entry } = defineProps<{ entry: Entry }>()
const view = computed(() => entry.view.value)

const after = (at: number): number => (view.value.rounds[at]?.round ?? 0) + 1
const upcoming = computed(() => after(view.value.rounds.length - 1))
const isOpenEnded = computed(() => {
  const { playedOut, rounds, remembered, details } = view.value
  return (
    !playedOut &&
    upcoming.value <= details.options.rounds &&
    (remembered !== undefined || rounds.at(-1)?.whole !== false)
  )
})

const gapWords = (from: number, to: number): string =>
  from === to
    ? t(`Round ${from} not recorded`, `第 ${from} 回合沒有記錄`)
    : t(`Rounds ${from}–${to} not recorded`, `第 ${from}–${to} 回合沒有記錄`)

/** The round that is still being tapped in is not at fault for being short. */
const flagsOf = ({ flags, whole, exhausted }: RoundSummary, at: number) =>
  whole || exhausted || at < view.value.rounds.length - 1 ? flags : flags.filter(({ severity }) => severity === 'error')

function standing({ whole, exhausted, points }: RoundSummary): string {
  if (exhausted) return t('no plants', '植物不足')
  return whole ? (points?.join(' · ') ?? '') : t('unfinished', '還沒記完')
}

const winners = computed(() => {
  const { winners, details } = view.value
  return winners && t(listOf(winners.map((seat) => playerWords(details.players[seat]))))
})
</script>

<template>
  <ol :aria-label="t('Rounds', '回合')" data-testid="rounds">
    <template v-for="(summary, at) in view.rounds" :key="at">
      <li v-if="summary.round > after(at - 1)">
        <button
          type="button"
          class="gap"
          :title="t('Enter the first of them', '補記這裡的第一個回合')"
          data-testid="gap"
          @click="entry.add(after(at - 1))"
        >
          {{ gapWords(after(at - 1), summary.round - 1) }} <Plus />
        </button>
      </li>
      <li>
        <button type="button" :aria-current="at === view.at" :data-round="summary.round" @click="entry.open(at)">
          <strong>{{ t(roundWords(summary.round)) }}</strong>
          <span v-if="flagsOf(summary, at).length > 0" class="mark" data-testid="flagged">
            <TriangleAlert /><span class="visually-hidden">{{ t('does not fit', '對不上') }}</span>
          </span>
          <span v-if="summary.misplayed" class="mark" :title="t('Played differently', '玩法和規則不同')">
            <Split /><span class="visually-hidden">{{ t('Played differently', '玩法和規則不同') }}</span>
          </span>
          <span class="standing ellipsis">{{ standing(summary) }}</span>
        </button>
        <FlagList v-if="at === view.at" class="flags" :flags="flagsOf(summary, at)" />
      </li>
    </template>
    <li v-if="isOpenEnded">
      <button
        type="button"
        class="gap"
        :aria-current="view.at === view.rounds.length"
        :data-testid="view.remembered ? 'gap' : 'new-round'"
        @click="entry.open(view.rounds.length)"
      >
        {{ view.remembered ? gapWords(upcoming, view.details.options.rounds) : t(roundWords(upcoming)) }} <Plus />
      </button>
    </li>
    <li v-if="view.remembered" class="end" data-testid="remembered">
      {{ t('Remembered:', '記得的分數：') }} <strong>{{ view.remembered.join(' · ') }}</strong>
    </li>
    <li v-if="winners" class="end" data-testid="winners">
      {{ t('Won by', '贏家：') }} <strong>{{ winners }}</strong>
    </li>
  </ol>
</template>

<style scoped>
ol {
  position: relative;
  flex: 1;
  margin: 0 -0.2rem;
  padding: 0.2rem;
  overflow-y: auto;
}
button {
  display: flex;
  gap: 0.25rem;
  align-items: center;
  width: 100%;
  min-height: 2.2rem;
  padding: 0 0.45rem;
  border-radius: 0.5rem;
  font-size: 0.92rem;
  text-align: start;
}
button:hover {
  background: var(--hover);
}
button[aria-current='true'] {
  background: var(--leaf-wash);
  box-shadow: inset 0.2rem 0 var(--leaf);
}
button strong {
  flex: none;
}
.gap {
  justify-content: space-between;
  color: var(--soft-ink);
  font-size: 0.85rem;
}
.mark {
  display: flex;
  color: var(--danger);
}
.standing {
  margin-left: auto;
  color: var(--soft-ink);
  font-size: 0.75rem;
}
.flags {
  margin: 0.2rem 0;
}
.end {
  padding: 0.2rem 0.45rem;
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}
</style>
