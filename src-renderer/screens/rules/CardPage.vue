<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { isStandIns, type CardSet } from '@shared/game/card-set'
import { isPlant } from '@shared/game/cards'
import type { Options } from '@shared/game/options'
import { RULEBOOK, STAND_IN_NOTICE } from '@shared/words/rulebook'
import { CARD_PAGES, type CardPageId } from '@shared/words/rulebook/card-pages'
import { plural, say } from '@shared/text/text'
import { language, t } from '../../base/language'
import CardImage from '../../table/CardImage.vue'
import CardEmblem from './CardEmblem.vue'
import ClauseList from './ClauseList.vue'
import ExamplePlayer from './ExamplePlayer.vue'
import { facesOn } from './faces'

const { id, cards } = defineProps<{ id: CardPageId; cards: CardSet; options: Options }>()
const page = computed(() => CARD_PAGES[id])
const faces = computed(() => facesOn(id, cards))

// The example waits until it is scrolled to, or it would be over before anybody saw it.
const inView = useElementVisibility(useTemplateRef<HTMLElement>('example'))

const count = computed(() => {
  const total = faces.value.reduce((sum, { copies }) => sum + copies, 0)
  if (total === 0) return say('One card in the box.', '整盒只有一張。')
  return isPlant(faces.value[0].face)
    ? say(`${plural(total, 'card')} in the plant deck.`, `植物牌堆裡共 ${total} 張。`)
    : say(`${plural(total, 'card')} in each colour.`, `每種顏色各 ${total} 張。`)
})
</script>

<template>
  <div class="stack" data-testid="card-page">
    <header>
      <h1>{{ t(page.title) }}</h1>
      <p class="about">{{ t(page.about) }}</p>
    </header>
    <div class="row faces">
      <CardEmblem v-if="faces.length === 0" :id="id" class="face" :cards="cards" />
      <div v-for="({ face, copies }, i) in faces" :key="i" data-testid="face">
        <CardImage class="face" :card="face" colour="red" :language="language" />
        <span v-if="copies > 1" class="chip">×{{ copies }}</span>
      </div>
    </div>
    <p class="fine-print">{{ t(count) }} {{ faces.length > 0 && isStandIns(cards) ? t(STAND_IN_NOTICE) : '' }}</p>
    <h2>{{ t('Its rules', '相關規則') }}</h2>
    <ClauseList :clauses="page.clauses" :options="options" />
    <h2>{{ t('Example: ', '範例：') }}{{ t(RULEBOOK[page.clauses[0]].title) }}</h2>
    <div ref="example" class="example"><ExamplePlayer v-if="inView" :clause="page.clauses[0]" /></div>
  </div>
</template>

<style scoped>
.about {
  font-size: 1.1rem;
}
.faces {
  align-items: start;
}
.faces > div {
  display: grid;
  gap: 0.2rem;
  justify-items: center;
}
.face {
  width: 6.5rem;
}
.example {
  height: 28rem;
}
</style>
