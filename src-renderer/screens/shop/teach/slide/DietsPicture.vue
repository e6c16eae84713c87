<script setup lang="ts">
import type { AnimalFace } from '@shared/game/cards'
import type { Options } from '@shared/game/options'
import { aidAnimals } from '@shared/words/teach/player-aid'
import type { Language } from '@shared/text/text'
import CardImage from '../../../../table/CardImage.vue'
import BothWords from './BothWords.vue'
import DietIcons from './DietIcons.vue'

const { options } = defineProps<{ animals: AnimalFace[]; options: Options; languages: readonly Language[] }>()
defineEmits<{ card: [card: AnimalFace] }>()
const briefsOf = ({ species }: AnimalFace) => aidAnimals(options).filter((animal) => animal.species === species)
</script>

<template>
  <div class="diets inline">
    <figure v-for="animal in animals" :key="animal.species">
      <button type="button" class="card" @click="$emit('card', animal)">
        <CardImage class="face" :card="animal" :language="languages[0]" />
      </button>
      <figcaption>
        <DietIcons class="icons" :species="animal.species" />
        <BothWords v-for="{ species, brief } in briefsOf(animal)" :key="species" :text="brief" :languages="languages" />
      </figcaption>
    </figure>
  </div>
</template>

<style scoped>
.diets {
  gap: 2cqw;
  justify-content: center;
  height: 100%;
}
figure {
  flex: 0 1 26cqw;
  margin: 0;
  text-align: center;
}
.card {
  width: min(19cqw, 42cqh);
}
.face {
  width: 100%;
}
figcaption {
  margin-top: 2cqh;
  padding: 1.5cqh 0.3em;
  border-radius: 0.8em;
  background: var(--card);
  color: var(--ink);
  font-size: 0.8em;
}
.icons {
  font-size: min(7cqw, 15cqh);
}
@container window (orientation: portrait) {
  .diets {
    flex-direction: column;
    align-items: stretch;
  }
  figure {
    display: flex;
    flex: 0 1 auto;
    gap: 3cqw;
    align-items: center;
  }
  .card {
    flex: none;
    width: min(24cqw, 64cqh / v-bind('animals.length'));
  }
  figcaption {
    display: flex;
    flex: 1;
    gap: 0.6em;
    align-items: center;
    margin: 0;
    padding: 0.3em 0.6em;
    font-size: 0.95em;
    text-align: start;
  }
}
</style>
