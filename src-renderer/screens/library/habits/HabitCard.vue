<script setup lang="ts">
import { Lightbulb, Puzzle } from '@lucide/vue'
import { useRouter } from 'vue-router'
import type { Facet } from '@shared/api/library'
import type { Example, Habit } from '@shared/record/habits'
import { HABIT_WORDS, habitCostWords, timesWords } from '@shared/words/habits'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { watchLink } from '../../../base/links'
import CostlyCard from '../../watch/review/CostlyCard.vue'

defineProps<{ habit: Habit; games: number; player: Facet }>()
const router = useRouter()

async function open({ game, decision: { node } }: Example): Promise<void> {
  await router.push(watchLink(game, node === undefined ? {} : await call('habits.place', { id: game, node })))
}
</script>

<template>
  <section class="panel habit" :data-habit="habit.id">
    <div class="stack words">
      <h3>{{ t(HABIT_WORDS[habit.id].name) }}</h3>
      <p>
        <span class="chip">{{ t(timesWords(habit, games)) }}</span>
      </p>
      <p class="fine-print">{{ t(habitCostWords(habit)) }}</p>
      <p class="advice"><Lightbulb />{{ t(HABIT_WORDS[habit.id].advice) }}</p>
      <RouterLink class="button primary" :to="{ path: '/puzzles', query: { theme: habit.theme, player: player.key } }">
        <Puzzle />{{ t('Puzzles on this', '練習這類題目') }}
      </RouterLink>
    </div>
    <div
      class="examples"
      role="group"
      :aria-label="t('Examples, which open on the table', '實例，點一下就能在牌桌上看')"
    >
      <CostlyCard
        v-for="example in habit.examples"
        :key="`${example.game} ${example.decision.node}`"
        :decision="example.decision"
        :players="example.players"
        :title="t(`Open on the table (${example.date})`, `在牌桌上看（${example.date}）`)"
        @click="open(example)"
      />
    </div>
  </section>
</template>

<style scoped>
.habit {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  padding: 0.7rem 0.9rem;
}
.words {
  flex: 1 1 15rem;
  gap: 0.4rem;
  align-items: start;
}
h3 {
  font-size: 1.15rem;
}
.advice {
  display: flex;
  gap: 0.3rem;
  margin-bottom: auto;
}
.advice .lucide {
  margin-top: 0.1em;
  color: var(--caution);
}
.examples {
  display: grid;
  flex: 3 1 44rem;
  grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
  gap: 0.5rem;
}
</style>
