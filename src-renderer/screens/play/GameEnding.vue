<script setup lang="ts">
import { Trophy } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Frame } from '@shared/game/frame'
import { narrate } from '@shared/words/narration'
import { peopleOf, type Contestant } from '@shared/api/practice-view'
import { playerWords } from '@shared/game/seats'
import { en, listOf, say, zh } from '@shared/text/text'
import type { Moment } from '@shared/game/timeline'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { practiceLink, watchLink } from '../../base/links'
import ContestantTag from './ContestantTag.vue'

const { id, frame, moments, players } = defineProps<{
  id: string
  frame: Frame
  moments: readonly Moment[]
  players: readonly Contestant[]
}>()
const router = useRouter()

const standings = computed(() =>
  frame.seats
    .map(({ points, food }, seat) => ({ seat, points, cards: food.length, won: frame.winners?.includes(seat) }))
    .sort((a, b) => b.points - a.points || b.cards - a.cards),
)

const whyOver = computed(() => moments.find(({ step }) => step.kind === 'end')?.step)

const headline = computed(() => {
  const { winners = [] } = frame
  const people = peopleOf(players)
  const names = listOf(winners.map((seat) => playerWords(players[seat])))
  if (winners.length > 1) return say(en`${names} share the win!`, zh`${names}一起獲勝！`)
  return people.length === 1 && people[0] === winners[0]
    ? say('You win!', '你贏了！')
    : say(en`${names} wins!`, zh`${names}獲勝！`)
})

async function rematch(sameDeal: boolean): Promise<void> {
  await router.push(practiceLink((await call('practice.rematch', { id, sameDeal })).id))
}
</script>

<template>
  <div class="ending" data-testid="ending">
    <section class="panel stack">
      <h2 class="inline"><Trophy class="trophy" />{{ t(headline) }}</h2>
      <p v-if="whyOver" class="fine-print">{{ t(narrate(whyOver, players)) }}</p>
      <table>
        <thead>
          <tr class="fine-print">
            <th scope="col">{{ t('Player', '玩家') }}</th>
            <th scope="col">{{ t('Points', '分數') }}</th>
            <th scope="col">{{ t('Food cards', '食物卡') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ seat, points, cards, won } in standings" :key="seat" :class="{ won }" :data-seat="seat">
            <th scope="row"><ContestantTag :player="players[seat]" /></th>
            <td class="points">{{ points }}</td>
            <td>{{ cards }}</td>
          </tr>
        </tbody>
      </table>
      <div class="row">
        <button type="button" class="button primary" data-testid="rematch" @click="rematch(false)">
          {{ t('Rematch', '再來一局') }}
        </button>
        <button type="button" class="button" @click="rematch(true)">{{ t('Same cards again', '同一副牌重玩') }}</button>
      </div>
      <div class="row">
        <RouterLink class="button" :to="watchLink(id, { tab: 'review' })" data-testid="to-review">
          {{ t('Review this game', '覆盤這一局') }}
        </RouterLink>
        <RouterLink class="button" :to="watchLink(id)" data-testid="to-watch">{{
          t('Watch it', '重看一遍')
        }}</RouterLink>
      </div>
    </section>
  </div>
</template>

<style scoped>
.ending {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  overflow: auto;
  background: color-mix(in srgb, var(--canopy) 55%, transparent);
}
.panel {
  gap: 0.55rem;
  width: min(26rem, 94%);
  padding: 1rem 1.3rem 1.2rem;
  animation: arrive 0.4s ease-out;
}
@keyframes arrive {
  from {
    opacity: 0;
    transform: scale(0.85);
  }
}
h2 {
  justify-content: center;
  font-size: 1.6rem;
  overflow-wrap: anywhere;
}
p {
  text-align: center;
}
.trophy {
  color: var(--caution);
  fill: var(--sun);
}
table {
  table-layout: fixed;
}
th,
td {
  padding: 0.2rem 0.5rem;
  text-align: end;
  white-space: nowrap;
}
th:first-child {
  width: 55%;
  text-align: start;
}
.points {
  font-size: 1.15rem;
  font-weight: 800;
}
.won {
  background: var(--sun-wash);
}
.row > * {
  flex: 1 1 0;
  white-space: nowrap;
}
</style>
