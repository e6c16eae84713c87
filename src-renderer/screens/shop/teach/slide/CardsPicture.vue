<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from '@shared/game/cards'
import { cardBackSvg, cardSvg, tokenSvg } from '@shared/picture/art'
import type { Colour } from '@shared/game/seats'
import type { CardGroup } from '@shared/words/teach/talk'
import type { Language } from '@shared/text/text'
import InlineArt from '../../../../table/InlineArt.vue'
import BothWords from './BothWords.vue'

/** How much of a card shows in a fan of backs. */
const FANNED = 0.35

const { groups, languages } = defineProps<{ groups: CardGroup[]; languages: readonly Language[] }>()
defineEmits<{ card: [card: Face | 'leader' | 'forage'] }>()

const isFan = ({ cards }: CardGroup) => cards.every((card) => card === 'back')
const widthInCards = computed(() =>
  groups.reduce((sum, group) => sum + 0.3 + 1 + (group.cards.length - 1) * (isFan(group) ? FANNED : 1.05), 0),
)

function svgOf(card: CardGroup['cards'][number], colour?: Colour): string {
  if (card === 'back') return cardBackSvg(colour)
  return typeof card === 'string' ? tokenSvg(card, languages[0]) : cardSvg(card, colour, languages[0])
}
</script>

<template>
  <div
    class="groups"
    :style="{ '--across': widthInCards, '--rows': groups.length > 1 && widthInCards > 4 ? 2 : 1, '--fanned': FANNED }"
  >
    <figure v-for="(group, i) in groups" :key="i">
      <div :class="['cards', { fan: isFan(group) }]">
        <template v-for="(card, j) in group.cards" :key="j">
          <InlineArt v-if="card === 'back'" class="card" :svg="svgOf(card, group.colour)" />
          <button v-else type="button" class="card" @click="$emit('card', card)">
            <InlineArt class="face" :svg="svgOf(card, group.colour)" />
          </button>
        </template>
      </div>
      <figcaption v-if="group.label" :class="{ small: groups.length > 2 }">
        <BothWords :text="group.label" :languages="languages" />
      </figcaption>
    </figure>
  </div>
</template>

<style scoped>
.groups {
  --card: min(100cqw / var(--across), 52cqh);
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: auto auto;
  gap: 3cqh calc(var(--card) * 0.3);
  place-content: center;
  height: 100%;
  text-align: center;
}
figure {
  display: contents;
}
.cards {
  display: flex;
  gap: calc(var(--card) * 0.05);
  justify-content: center;
}
.card {
  width: var(--card);
}
.fan .card + .card {
  margin-left: calc(var(--card) * (var(--fanned) - 1.05));
}
figcaption {
  font-size: 1.15em;
}
.small {
  font-size: 0.85em;
}
.face {
  width: 100%;
}
/* A phone has the height for a second row, and not the width for a long one. */
@container window (orientation: portrait) {
  .groups {
    --card: min((0.2 + 0.8 * var(--rows)) * 100cqw / var(--across), 50cqh / var(--rows));
    display: flex;
    flex-wrap: wrap;
    align-items: start;
  }
  figure {
    display: grid;
    flex: 1 1 min-content;
    gap: 0.3em;
    margin: 0;
  }
  figcaption {
    font-size: 1em;
  }
}
</style>
