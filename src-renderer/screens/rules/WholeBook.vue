<script setup lang="ts">
import type { CardSet } from '@shared/game/card-set'
import type { Options } from '@shared/game/options'
import { SECTIONS, SOURCE_CREDIT } from '@shared/words/rulebook'
import { CARD_PAGE_IDS, CARD_PAGES } from '@shared/words/rulebook/card-pages'
import { t } from '../../base/language'
import { cardLink } from '../../base/links'
import CardEmblem from './CardEmblem.vue'
import ClauseList from './ClauseList.vue'

defineProps<{ cards: CardSet; options: Options }>()
</script>

<template>
  <div class="stack">
    <slot />
    <h1>{{ t('The rules of Jungle Brunch', 'Jungle Brunch 的規則') }}</h1>
    <p>
      {{
        t(
          'Each round you send two animals to the table, and the strongest eats first. The most points win. Open any rule to see it played.',
          '每回合派兩隻動物上桌，強壯的先吃，最後食物分數最高的人獲勝。點開任何一條規則，都能看它實際演一遍。',
        )
      }}
    </p>
    <div class="gallery">
      <RouterLink v-for="id in CARD_PAGE_IDS" :key="id" :to="cardLink(id)" :title="t(CARD_PAGES[id].title)">
        <CardEmblem :id="id" class="emblem" :cards="cards" />
        <span class="visually-hidden">{{ t(CARD_PAGES[id].title) }}</span>
      </RouterLink>
    </div>
    <section v-for="{ title, clauses } in SECTIONS" :key="clauses[0]" class="stack">
      <h2>{{ t(title) }}</h2>
      <ClauseList :clauses="clauses" :options="options" />
    </section>
    <p class="fine-print">{{ t(SOURCE_CREDIT) }}</p>
  </div>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-template-columns: repeat(8, minmax(0, 5.6rem));
  gap: 0.5rem;
}
.gallery a {
  position: relative;
  border-radius: 0.5rem;
  transition: transform 0.15s;
}
.gallery a:hover {
  transform: translateY(-0.25rem);
}
.emblem {
  width: 100%;
}
section {
  gap: 0.4rem;
  margin-top: 0.4rem;
}
@container window (width < 30rem) {
  .gallery {
    grid-template-columns: repeat(4, 1fr);
  }
}
</style>
