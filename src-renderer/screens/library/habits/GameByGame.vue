<script setup lang="ts">
import type { GameFigures } from '@shared/record/habits'
import { percent, signedPercent } from '@shared/words/review'
import { t } from '../../../base/language'
import { watchLink } from '../../../base/links'

defineProps<{ history: readonly GameFigures[] }>()

function resultOf({ won }: GameFigures): string {
  if (won === undefined) return '–'
  return won === 0 ? t('Lost', '落敗') : won < 1 ? t('Shared', '並列第一') : t('Won', '獲勝')
}
</script>

<template>
  <details class="panel">
    <summary>{{ t('Game by game', '逐場數字') }}</summary>
    <table>
      <thead>
        <tr class="fine-print">
          <th>{{ t('Game', '牌局') }}</th>
          <th>{{ t('Accuracy', '準確度') }}</th>
          <th>{{ t('The cards', '牌運') }}</th>
          <th>{{ t('Mistakes', '失誤') }}</th>
          <th>{{ t('Result', '結果') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="game in [...history].reverse()" :key="game.game">
          <th>
            <RouterLink :to="watchLink(game.game)">{{ game.date }}</RouterLink>
          </th>
          <td>{{ game.accuracy === null ? '–' : percent(game.accuracy) }}</td>
          <td>{{ signedPercent(game.luck) }}</td>
          <td>{{ signedPercent(-game.loss) }}</td>
          <td>{{ resultOf(game) }}</td>
        </tr>
      </tbody>
    </table>
  </details>
</template>

<style scoped>
details {
  padding: 0.5rem 0.9rem;
}
summary {
  font-weight: 700;
  cursor: pointer;
}
tbody tr {
  border-top: 1px solid var(--line);
}
th,
td {
  padding: 0.25rem;
  text-align: right;
}
th:first-child {
  text-align: left;
}
</style>
