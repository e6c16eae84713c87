<script setup lang="ts">
import { Crown } from '@lucide/vue'
import { isPlant, totalValue } from '@shared/game/cards'
import type { Player } from '@shared/game/seats'
import type { RoundResult } from '@shared/record/sheet'
import { signed } from '@shared/text/numbers'
import { language, t } from '../../base/language'
import CardImage from '../../table/CardImage.vue'
import PlayerTag from '../../table/PlayerTag.vue'

defineProps<{ result: RoundResult; players: readonly Player[]; totals?: boolean }>()
</script>

<template>
  <table data-testid="result">
    <thead class="visually-hidden">
      <tr>
        <th>{{ t('Player', '玩家') }}</th>
        <th>{{ t('Food', '食物') }}</th>
        <th>{{ t('This round', '本回合') }}</th>
        <th v-if="totals">{{ t('Total', '總分') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(player, seat) in players" :key="seat">
        <th scope="row">
          <span class="who inline">
            <PlayerTag :player="player" />
            <span v-if="seat === result.nextLeader" class="leader" :title="t('Leads next', '下回合先出')">
              <Crown role="img" :aria-hidden="false" :aria-label="t('Leads next', '下回合先出')" />
            </span>
          </span>
        </th>
        <td>
          <div class="food row">
            <CardImage
              v-for="card in result.food[seat]"
              :key="card.key"
              class="card"
              :card="card"
              :colour="isPlant(card) ? undefined : players[card.owner].colour"
              :language="language"
            />
            <span v-if="result.food[seat].length === 0" class="fine-print">{{ t('nothing', '沒吃到') }}</span>
          </div>
        </td>
        <td class="gain" data-testid="gain">{{ signed(totalValue(result.food[seat])) }}</td>
        <td v-if="totals" class="total" :title="t('Total', '總分')" data-testid="total">{{ result.points[seat] }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
tbody tr + tr {
  border-top: 1px solid var(--line);
}
th {
  width: 1%;
  padding-right: 0.5rem;
  text-align: start;
}
.who {
  gap: 0.25rem;
  max-width: 7rem;
}
.leader {
  display: flex;
  color: var(--caution);
}
.food {
  gap: 0.15rem;
  min-height: 2.9rem;
}
.card {
  width: 1.9rem;
}
.gain,
.total {
  width: 2.2rem;
  font-weight: 800;
  text-align: end;
}
.gain {
  color: var(--leaf-ink);
}
.total {
  font-size: 1.15rem;
}
</style>
