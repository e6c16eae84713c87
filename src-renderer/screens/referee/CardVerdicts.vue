<script setup lang="ts">
import { computed } from 'vue'
import type { Verdict } from '@shared/api/referee'
import type { Player } from '@shared/game/seats'
import { subjectOf } from '@shared/record/sheet'
import { castOf } from '@shared/words/narration/cast'
import type { CardVerdict } from '@shared/words/narration/verdicts'
import { signed } from '@shared/text/numbers'
import { language, t } from '../../base/language'
import CardButton from '../../stage/pickers/CardButton.vue'
import RuleLine from '../../stage/RuleLine.vue'
import CardImage from '../../table/CardImage.vue'
import PlayerTag from '../../table/PlayerTag.vue'
import { useReferee } from './store'

// One card's verdict, large enough for the whole table, over the cards that can be asked about.
const { verdict, players } = defineProps<{ focus: CardVerdict; verdict: Verdict; players: readonly Player[] }>()
const referee = useReferee()

const seats = computed(() =>
  players
    .map((player, at) => ({ player, animals: verdict.cardVerdicts.filter(({ seat }) => seat === at) }))
    .filter(({ animals }) => animals.length > 0),
)

const gained = (points: number): string => (points === 0 ? '0' : signed(points))

function pointsOf(animal: CardVerdict): string {
  if (animal.points === undefined) return ''
  if (referee.doubtOn(subjectOf(animal))) return '?'
  // A pair's one meal is shown once.
  const isSecondOfPair =
    animal.side === 'down' &&
    verdict.cardVerdicts.some(
      (other) => other.seat === animal.seat && other !== animal && other.card.species === animal.card.species,
    )
  return isSecondOfPair ? '' : gained(animal.points)
}
</script>

<template>
  <section class="stack" :aria-label="t('The verdict', '判決')">
    <div class="ruling panel">
      <div class="said">
        <div class="card">
          <CardImage :card="focus.card" :colour="players[focus.seat].colour" :language="language" />
          <p v-if="focus.points !== undefined" class="points" data-testid="card-points">
            <strong>{{ gained(focus.points) }}</strong> {{ t(Math.abs(focus.points) === 1 ? 'point' : 'points', '分') }}
          </p>
        </div>
        <p class="sentence" aria-live="polite" data-testid="card-verdict">{{ t(focus.text) }}</p>
      </div>
      <RuleLine class="rule" :clauses="focus.rules" :options="verdict.options" />
    </div>
    <div class="others panel" role="group" :aria-label="t('Tap a card for its verdict', '點一張牌，看它的判決')">
      <p class="fine-print" aria-hidden="true">{{ t('Tap a card for its verdict', '點一張牌，看它的判決') }}</p>
      <div v-for="{ player, animals } in seats" :key="player.colour" class="seat">
        <PlayerTag :player="player" />
        <div class="pair">
          <div v-for="animal in animals" :key="animal.side">
            <CardButton
              :face="animal.card"
              :colour="player.colour"
              :label="t(castOf(players).whose({ ...animal, strength: animal.card.strength }))"
              :aria-pressed="animal === focus"
              :data-verdict="subjectOf(animal)"
              @click="referee.picked = subjectOf(animal)"
            />
            <strong>{{ pointsOf(animal) }}</strong>
          </div>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 0.45rem;
  overflow-y: auto;
}
.ruling {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  overflow: hidden;
}
.said {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.5rem 1.5rem;
  align-items: center;
  justify-content: center;
  padding: 0.8rem 1.5rem;
}
.card {
  width: clamp(5rem, 10vw, 8rem);
  text-align: center;
}
.card > :first-child {
  display: block;
  width: 100%;
}
.points {
  color: var(--leaf-ink);
  font-size: 1.2rem;
  font-weight: 700;
  line-height: 1.2;
}
.points strong {
  font-size: 2.6rem;
  font-weight: 800;
}
.sentence {
  flex: 1 1 16rem;
  font-size: clamp(1.4rem, 3.2vw, 2.5rem);
  font-weight: 800;
  line-height: 1.22;
  overflow-wrap: anywhere;
}
.rule {
  --rule-lines: 12;
  font-size: clamp(1.1rem, 1.9vw, 1.5rem);
}
.others {
  --card-width: 4.2rem;
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.5rem;
  justify-content: center;
  padding: 0.3rem 0.5rem 0;
  text-align: center;
}
.others > p {
  width: 100%;
}
.seat {
  display: grid;
  gap: 0.3rem;
  justify-items: center;
  max-width: 9.2rem;
  font-weight: 700;
}
.pair {
  display: flex;
  gap: 0.5rem;
}
.pair > div {
  display: grid;
  grid-template-rows: auto 2.1rem;
  align-items: center;
}
.pair strong {
  color: var(--leaf-ink);
  font-size: 1.35rem;
  font-weight: 800;
}
</style>
