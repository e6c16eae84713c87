<script setup lang="ts">
// Every card that customers ask about, one tap each.
import { SPECIES } from '@shared/game/cards'
import { QUALITY_WORDS } from '@shared/words/names'
import { CARD_PAGES, type CardPageId } from '@shared/words/rulebook/card-pages'
import { t } from '../../../base/language'
import SpeciesPicture from '../../../table/SpeciesPicture.vue'
import CardEmblem from '../../rules/CardEmblem.vue'
import { useSetup } from '../use-setup'

defineEmits<{ pick: [card: CardPageId] }>()
const { setup } = useSetup()
</script>

<template>
  <div class="cards" role="group" :aria-label="t('What does this card do?', '這張牌有什麼用？')">
    <button v-for="id in SPECIES" :key="id" type="button" class="panel" :data-card-page="id" @click="$emit('pick', id)">
      <SpeciesPicture class="picture" :species="id" aria-hidden="true" />
      <span>{{ t(CARD_PAGES[id].title) }}</span>
    </button>
    <button
      v-for="id in ['harvest', 'withered'] as const"
      :key="id"
      type="button"
      class="panel"
      :data-card-page="id"
      @click="$emit('pick', id)"
    >
      <CardEmblem :id="id" class="plant" :cards="setup.cards" />
      <span>{{ t(QUALITY_WORDS[id]) }}</span>
    </button>
    <slot />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(var(--across, 4), minmax(0, 1fr));
  gap: 0.35em;
}
button,
:slotted(button) {
  display: grid;
  place-content: center;
  justify-items: center;
  padding: 0.35em 0;
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
button:hover {
  border-color: var(--leaf);
  background: var(--leaf-wash);
}
span::first-letter {
  text-transform: uppercase;
}
.picture {
  width: 2.8em;
}
.plant {
  width: 2em;
}
</style>
