<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PlayerRecord } from '@shared/api/library'
import { SPECIES_WORDS } from '@shared/words/names'
import { SPECIES } from '@shared/game/cards'
import { plural } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import { useLive } from './live'
import { useLibrary } from './store'

const library = useLibrary()
const { answer: records } = useLive(
  () => library.query,
  (query) => call('library.players', { query }),
)
const picked = ref(library.filters.player)
const chosen = computed(() => records.value?.find(({ key }) => key === picked.value) ?? records.value?.at(0))

const animals = computed(() => {
  const record = chosen.value
  if (!record) return []
  const most = Math.max(1, ...SPECIES.map((species) => record.animals[species].points))
  return SPECIES.map((species) => ({
    species,
    ...record.animals[species],
    share: Math.max(0, record.animals[species].points) / most,
  }))
})

const winsOf = ({ wins, finished }: PlayerRecord): string =>
  finished > 0 ? `${wins} (${Math.round((100 * wins) / finished)}%)` : '–'

function showGames({ key }: PlayerRecord): void {
  library.filters.player = key
  library.shelf = 'games'
}

function showHabits({ key }: PlayerRecord): void {
  library.habitsOf = key
  library.shelf = 'habits'
}
</script>

<template>
  <div v-if="chosen" class="records">
    <div class="panel">
      <table data-testid="records">
        <thead>
          <tr>
            <th>{{ t('Player', '玩家') }}</th>
            <th>{{ t('Games', '場數') }}</th>
            <th>{{ t('Wins', '勝場') }}</th>
            <th>{{ t('Average', '平均分') }}</th>
            <th>{{ t('Best', '最高分') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="record in records"
            :key="record.key"
            :class="['player', { chosen: record === chosen }]"
            @click="picked = record.key"
          >
            <th>
              <button type="button" class="ellipsis" :aria-pressed="record === chosen">{{ t(record.name) }}</button>
            </th>
            <td>{{ record.games }}</td>
            <td>{{ winsOf(record) }}</td>
            <td>{{ record.meanPoints?.toFixed(1) ?? '–' }}</td>
            <td>{{ record.bestPoints ?? '–' }}</td>
          </tr>
        </tbody>
      </table>
      <p class="fine-print">
        {{
          t(
            'Wins and scores count finished games only. A shared win is a win.',
            '勝場和分數只計算已結束的牌局，並列第一也算獲勝。',
          )
        }}
      </p>
    </div>
    <section class="panel animals" data-testid="earnings">
      <header class="row">
        <h2 class="ellipsis">{{ t(chosen.name) }}</h2>
        <button type="button" class="button small" @click="showGames(chosen)">
          {{ t(`Show ${plural(chosen.games, 'game')}`, `查看 ${chosen.games} 場牌局`) }}
        </button>
        <button type="button" class="button small" data-testid="show-habits" @click="showHabits(chosen)">
          {{ t('Show habits', '查看習慣') }}
        </button>
      </header>
      <table>
        <thead>
          <tr>
            <th>{{ t('Animal', '動物') }}</th>
            <th>{{ t('Played', '出牌數') }}</th>
            <th>{{ t('Per card', '每張平均') }}</th>
            <th>{{ t('Points earned', '總得分') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ species, played, points, share } in animals" :key="species">
            <th>
              <span class="species inline"
                ><SpeciesPicture class="picture" :species="species" />{{ t(SPECIES_WORDS[species]) }}</span
              >
            </th>
            <td>{{ played }}</td>
            <td>{{ played > 0 ? (points / played).toFixed(1) : '–' }}</td>
            <td class="earned"><span class="bar" :style="{ width: `${share * 65}%` }" />{{ points }}</td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
  <slot v-else-if="records" />
</template>

<style scoped>
.records {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: 0.75rem;
  align-items: start;
}
.panel {
  padding: 0.5rem;
  overflow-x: auto;
}
table {
  font-variant-numeric: tabular-nums;
}
th,
td,
p,
header {
  padding: 0.25rem 0.5rem;
}
th,
td {
  text-align: right;
  white-space: nowrap;
}
th:first-child {
  text-align: left;
}
thead {
  color: var(--soft-ink);
  font-size: 0.82rem;
}
.player {
  border-top: 1px solid var(--line);
  cursor: pointer;
}
.player:hover {
  background: var(--hover);
}
.player.chosen {
  background: var(--leaf-wash);
}
.player button {
  display: block;
  max-width: 10rem;
}
.animals {
  position: sticky;
  top: 0.75rem;
}
h2 {
  flex: 1;
}
.species {
  text-transform: capitalize;
}
.picture {
  width: 1.6rem;
}
.earned {
  position: relative;
  width: 36%;
}
.bar {
  position: absolute;
  inset: 28% auto 28% 0.5rem;
  border-radius: 1rem;
  background: var(--leaf);
}
</style>
