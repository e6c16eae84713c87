<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { ResultOf } from '@shared/api'
import { CLAUSE_IDS } from '@shared/game/clauses'
import { CARD_PAGE_IDS } from '@shared/words/rulebook/card-pages'
import { call, onEvent } from '../../base/api'
import { t } from '../../base/language'
import BookContents from './BookContents.vue'
import CardPage from './CardPage.vue'
import ClausePage from './ClausePage.vue'
import WholeBook from './WholeBook.vue'

const { page = '' } = defineProps<{ page?: string }>()
const clause = computed(() => CLAUSE_IDS.find((id) => id === page))
const card = computed(() => CARD_PAGE_IDS.find((id) => `card/${id}` === page))

const house = shallowRef<ResultOf<'rules.house'>>()
const load = async () => (house.value = await call('rules.house', {}))
onEvent('settings.changed', load)
void load()

const leaf = useTemplateRef('leaf')
watch(
  () => page,
  () => leaf.value?.scrollTo(0, 0),
)
</script>

<template>
  <div v-if="house" class="rulebook">
    <BookContents :cards="house.cards" :options="house.options" />
    <div ref="leaf" class="leaf">
      <ClausePage v-if="clause" :id="clause" :options="house.options" />
      <CardPage v-else-if="card" :id="card" v-bind="house" />
      <WholeBook v-else v-bind="house">
        <p v-if="page" role="alert">
          {{ t('The rulebook has no such page. Here is the whole book.', '規則書裡沒有這一頁，以下是完整的規則。') }}
        </p>
      </WholeBook>
    </div>
  </div>
</template>

<style scoped>
.rulebook {
  display: grid;
  grid-template: minmax(0, 1fr) / 17.5rem minmax(0, 1fr);
  height: 100%;
  padding-left: 0.6rem;
}
.leaf {
  position: relative;
  padding: 0.7rem 1.1rem 1.5rem;
  overflow-y: auto;
}
.leaf > * {
  max-width: 72rem;
  margin: 0 auto;
}
@container window (orientation: portrait) or (width < 48rem) or (height < 26rem) {
  .rulebook {
    grid-template: 13rem auto / minmax(0, 1fr);
    height: auto;
    padding: 0 0.6rem;
  }
  .leaf {
    padding-inline: 0;
    overflow: visible;
  }
}
</style>
