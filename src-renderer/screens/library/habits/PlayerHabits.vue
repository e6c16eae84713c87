<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { MOST_HABIT_GAMES } from '@shared/api/habits'
import type { Facet } from '@shared/api/library'
import { excerpt, fold } from '@shared/text/typing'
import { noHabitWords } from '@shared/words/habits'
import { call, onEvent, useReply } from '../../../base/api'
import { t } from '../../../base/language'
import { useLive } from '../live'
import { useLibrary } from '../store'
import AccuracyChart from './AccuracyChart.vue'
import GameByGame from './GameByGame.vue'
import HabitCard from './HabitCard.vue'
import LuckAndSkill from './LuckAndSkill.vue'
import { playerOf, useReviewing } from './store'

const { players } = defineProps<{ players: readonly Facet[] }>()
const library = useLibrary()
const reviewing = useReviewing()

const learner = useReply(
  () => null,
  async () => {
    const { learners, current } = await call('learn.overview', {})
    return learners.find(({ id }) => id === current)
  },
)
const player = computed(() => {
  if (!learner.value) return undefined
  const wanted = [library.habitsOf, playerOf(learner.value.id).value, fold(learner.value.name)]
  return wanted.flatMap((key) => players.find((it) => it.key === key) ?? []).at(0) ?? players.at(0)
})
function choose(key: string): void {
  library.habitsOf = undefined
  if (learner.value) playerOf(learner.value.id).value = key
}

const progress = ref(0)
onEvent('habits.progress', () => progress.value++)
const key = computed(() => player.value?.key)
const { answer, failure } = useLive(
  () => key.value !== undefined && { whose: { query: { ...library.query, player: key.value } }, after: progress.value },
  async (request) => request && { ...request, ...(await call('habits.get', request.whose)) },
)
/** A late answer about another player is not shown under this one's name. */
const view = computed(() => (answer.value && answer.value.whose.query.player === key.value ? answer.value : undefined))
watch(view, (now) => (now && now.waiting > 0 ? reviewing.start(now.whose) : undefined))
</script>

<template>
  <div v-if="player" class="stack" data-testid="habits">
    <div class="row top">
      <label class="inline whose">
        {{ t('Whose habits?', '看誰的習慣？') }}
        <select
          :value="player.key"
          data-testid="habits-player"
          @change="choose(($event.target as HTMLSelectElement).value)"
        >
          <option v-for="it in players" :key="it.key" :value="it.key">
            {{ excerpt(t(it.name)) }} ({{ it.games }})
          </option>
        </select>
      </label>
      <div v-if="view && view.waiting > 0" class="row reviewing" data-testid="habits-progress">
        <progress
          :value="view.insights.games"
          :max="view.insights.games + view.waiting"
          :aria-label="t('Games reviewed', '已覆盤的牌局')"
        />
        <span class="fine-print">
          {{
            t(
              `${view.insights.games} of ${view.insights.games + view.waiting} reviewed`,
              `已覆盤 ${view.insights.games}／${view.insights.games + view.waiting} 場`,
            )
          }}
        </span>
        <button
          type="button"
          class="button small"
          data-testid="habits-pause"
          @click="reviewing.isRunning ? reviewing.pause() : reviewing.resume(view.whose)"
        >
          <template v-if="reviewing.isRunning"><Pause />{{ t('Pause', '暫停') }}</template>
          <template v-else><Play />{{ t('Go on', '繼續') }}</template>
        </button>
      </div>
    </div>
    <p v-if="failure" class="panel note" role="alert">{{ t(failure.text) }}</p>
    <template v-else-if="view && view.insights.accuracy !== null">
      <div class="figures">
        <AccuracyChart :insights="view.insights" :accuracy="view.insights.accuracy" />
        <LuckAndSkill :insights="view.insights" />
      </div>
      <h2>{{ t('The habits that cost the most', '最吃虧的習慣') }}</h2>
      <HabitCard
        v-for="habit in view.insights.habits"
        :key="habit.id"
        :habit="habit"
        :games="view.insights.games"
        :player="player"
      />
      <p v-if="view.insights.habits.length === 0" class="panel note" data-testid="no-habits">
        {{ t(noHabitWords(view.insights)) }}
      </p>
      <GameByGame :history="view.insights.history" />
      <p v-if="view.older > 0" class="fine-print">
        {{
          t(
            `Only the latest ${MOST_HABIT_GAMES} games count. Set the dates to look further back.`,
            `只計算最近的 ${MOST_HABIT_GAMES} 場。想看更早的牌局，請設定日期。`,
          )
        }}
      </p>
    </template>
    <p v-else-if="view" class="panel note">
      {{
        view.waiting > 0
          ? t(
              'Each game is reviewed once, in the background. You can leave this screen meanwhile.',
              '每場牌局只會在背景覆盤一次，這段時間可以先去做別的事。',
            )
          : t(
              'None of the games that match has a decision of this player’s to grade. A practice game counts once it is over.',
              '符合條件的牌局裡，這位玩家沒有可以評分的決定。對戰要結束之後才會算進來。',
            )
      }}
    </p>
  </div>
  <slot v-else-if="players.length === 0" />
</template>

<style scoped>
.top {
  justify-content: space-between;
}
.whose {
  max-width: 100%;
  font-weight: 800;
  white-space: nowrap;
}
.figures {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 0.75rem;
}
.note {
  padding: 0.7rem 0.9rem;
}
</style>
