<script setup lang="ts">
// The round, whose lead it is and how many plants to turn. It first asks who is at the table.
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { PLANT_KINDS } from '@shared/game/cards'
import { COLOURS, PLANTS_NEEDED, type Colour } from '@shared/game/seats'
import { t } from '../../../../base/language'
import IconButton from '../../../../base/ui/IconButton.vue'
import SeatCount from '../../../../stage/sheet/SeatCount.vue'
import PlayerTag from '../../../../table/PlayerTag.vue'
import SpeciesPicture from '../../../../table/SpeciesPicture.vue'
import { useSetup } from '../../use-setup'
import type { Game } from './game'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ change: [changes: Partial<Game>] }>()
const { setup } = useSetup()
const lastRound = computed(() => setup.value.options.rounds)

const isSeated = computed(() => game.colours.length >= game.players)
const fromLeader = computed(() => [...game.colours.slice(game.leader), ...game.colours.slice(0, game.leader)])

const seat = (colours: Colour[], players = game.players) =>
  emit('change', { players, colours: colours.slice(0, players), leader: 0, led: [] })
const toggle = (colour: Colour) =>
  seat(game.colours.includes(colour) ? game.colours.filter((other) => other !== colour) : [...game.colours, colour])
</script>

<template>
  <section class="panel stack">
    <div class="inline">
      <h2 data-testid="round">
        {{ t(`Round ${game.round} of ${lastRound}`, `第 ${game.round} 回合／共 ${lastRound} 回合`) }}
      </h2>
      <IconButton
        v-if="isSeated"
        :icon="Pencil"
        :label="t('Change the players', '修改玩家')"
        data-testid="reseat"
        @click="seat([])"
      />
    </div>
    <div v-if="isSeated" class="lead row" data-testid="lead" aria-live="polite">
      <b class="leader inline"><PlayerTag :player="{ colour: fromLeader[0] }" />{{ t('leads', '先出') }}</b>
      <span class="fine-print">{{ t('then', '接著') }}</span>
      <PlayerTag v-for="colour in fromLeader.slice(1)" :key="colour" :player="{ colour }" />
    </div>
    <template v-else>
      <SeatCount :model-value="game.players" @update:model-value="seat(game.colours, $event)" />
      <b>{{ t('Tap your colours: the leader first, then clockwise.', '請點你們的顏色：起始玩家先，再照順時鐘。') }}</b>
      <div class="colours">
        <button
          v-for="colour in COLOURS"
          :key="colour"
          type="button"
          class="button"
          :aria-pressed="game.colours.includes(colour)"
          :data-colour="colour"
          @click="toggle(colour)"
        >
          <PlayerTag :player="{ colour }" /><template v-if="game.colours.includes(colour)">{{
            game.colours.indexOf(colour) + 1
          }}</template>
        </button>
      </div>
    </template>
    <p class="plants inline" data-testid="plants">
      <span class="kinds" aria-hidden="true"
        ><SpeciesPicture v-for="kind in PLANT_KINDS" :key="kind" :species="kind"
      /></span>
      {{
        t(
          `Plants: ${PLANTS_NEEDED[game.players]} or more, of all 3 kinds`,
          `植物至少 ${PLANTS_NEEDED[game.players]} 張，三種都要有`,
        )
      }}
    </p>
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
  padding: 0.6rem 0.9rem 0.8rem;
}
h2 {
  flex: 1;
  font-size: 1.5rem;
}
.lead {
  gap: 0.2rem 0.7rem;
  font-weight: 700;
}
.leader {
  gap: 0.3em;
  padding: 0.1em 0.6em;
  border-radius: 1em;
  background: var(--sun-wash);
  font-size: 1.5rem;
}
.colours {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
}
.colours .button {
  flex: 1 1 30%;
  min-height: 2.75rem;
  padding-inline: 0.4rem;
}
.plants {
  font-size: 1.1rem;
  font-weight: 700;
  line-height: 1.2;
}
.kinds {
  display: flex;
  flex: none;
  font-size: 0.7em;
}
@container window (width < 50rem) or (height < 32rem) {
  section {
    gap: 0.3rem;
    padding: 0.2rem 0.6rem 0.5rem;
  }
  h2,
  .leader {
    font-size: 1.15rem;
  }
  .plants {
    font-size: 0.95rem;
  }
}
</style>
