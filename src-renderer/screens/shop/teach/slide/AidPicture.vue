<script setup lang="ts">
import { SPECIES_WORDS } from '@shared/words/names'
import { PLANT_KINDS } from '@shared/game/cards'
import type { ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { PLANTS_NEEDED } from '@shared/game/seats'
import { aidAnimals, turnOrder, type AidAnimal } from '@shared/words/teach/player-aid'
import { say, type Language } from '@shared/text/text'
import SpeciesPicture from '../../../../table/SpeciesPicture.vue'
import BothWords from './BothWords.vue'
import DietIcons from './DietIcons.vue'

const { languages } = defineProps<{ players: number; options: Options; languages: readonly Language[] }>()
defineEmits<{ example: [clause: ClauseId] }>()

const REFILL = say('or more, of all 3 kinds', '張以上，三種都有')
const labelOf = ({ species, brief }: AidAnimal) => `${SPECIES_WORDS[species][languages[0]]}: ${brief[languages[0]]}`
</script>

<template>
  <div :class="['aid', { both: languages.length > 1 }]" data-testid="table-screen">
    <div class="order">
      <ol>
        <li v-for="({ brief, clauses }, i) in turnOrder(options)" :key="i">
          <button type="button" @click="$emit('example', clauses[0])">
            <b class="number">{{ i + 1 }}</b>
            <BothWords :text="brief" :languages="languages" />
          </button>
        </li>
      </ol>
      <button type="button" class="refill" data-testid="refill" @click="$emit('example', 'plants.refill')">
        <span class="kinds"><SpeciesPicture v-for="kind in PLANT_KINDS" :key="kind" :species="kind" /></span>
        <b class="count">{{ PLANTS_NEEDED[players] }}</b>
        <BothWords :text="REFILL" :languages="languages" />
      </button>
    </div>
    <div class="animals">
      <button
        v-for="animal in aidAnimals(options)"
        :key="animal.species"
        type="button"
        :aria-label="labelOf(animal)"
        :data-species="animal.species"
        @click="$emit('example', animal.clauses[0])"
      >
        <span class="pictures inline">
          <SpeciesPicture class="animal" :species="animal.species" />
          <DietIcons :species="animal.species" />
        </span>
        <BothWords :text="animal.brief" :languages="languages" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.aid {
  display: grid;
  grid-template: minmax(0, 1fr) / 1fr 2.1fr;
  gap: 1.5cqw;
  height: 100%;
  font-size: min(1.85cqw, 4.2cqh);
  line-height: 1.15;
}
.order {
  display: grid;
  grid-template-rows: minmax(0, 1fr) auto;
  gap: 1cqh;
}
ol {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
}
.order button {
  display: flex;
  gap: 0.5em;
  align-items: center;
  width: 100%;
  height: 100%;
  border-radius: 0.6em;
  text-align: start;
}
li {
  font-size: 1.12em;
}
.both li {
  font-size: 0.98em;
}
.number {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.6em;
  height: 1.6em;
  border-radius: 50%;
  background: var(--on-canopy);
  color: var(--canopy);
}
.refill {
  padding: 0.3em 0.6em;
  background: var(--sun);
  color: var(--on-sun);
}
.kinds {
  display: flex;
  font-size: 0.8em;
}
.count {
  font-size: 2.8em;
  font-weight: 900;
}
.animals {
  display: grid;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
  gap: 0.9cqw;
}
.animals button {
  padding: 0 0.3em;
  border-radius: 0.8em;
  background: var(--card);
  color: var(--ink);
  font-size: 1em;
}
.animals button:hover {
  background: var(--sun-wash);
}
.pictures {
  gap: 0.2em;
  justify-content: center;
  margin-bottom: 0.1em;
  font-size: min(3.6cqw, 9cqh);
}
.animal {
  width: min(8cqw, 18cqh);
}
.both .animal {
  width: min(7.5cqw, 16cqh);
}
</style>
