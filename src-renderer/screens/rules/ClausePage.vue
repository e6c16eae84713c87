<script setup lang="ts">
import { ChevronLeft, ChevronRight, Dumbbell, NotebookPen } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { CLAUSE_IDS, type ClauseId } from '@shared/game/clauses'
import type { Options } from '@shared/game/options'
import { RULEBOOK } from '@shared/words/rulebook'
import { CARD_PAGE_IDS, CARD_PAGES } from '@shared/words/rulebook/card-pages'
import { say } from '@shared/text/text'
import { t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import { boxLink, cardLink, clauseLink } from '../../base/links'
import { canSetUp, hasScreen } from '../../base/screens'
import ClauseText from '../../stage/ClauseText.vue'
import IconButton from '../../base/ui/IconButton.vue'
import ClauseUses from './ClauseUses.vue'
import ExamplePlayer from './ExamplePlayer.vue'

const { id } = defineProps<{ id: ClauseId; options: Options }>()
const router = useRouter()
const cards = computed(() => CARD_PAGE_IDS.filter((card) => CARD_PAGES[card].clauses.includes(id)))

const neighbour = (by: number): ClauseId | undefined => CLAUSE_IDS[CLAUSE_IDS.indexOf(id) + by]
function turn(by: number): void {
  const next = neighbour(by)
  if (next) void router.push(clauseLink(next))
}

const PREVIOUS = say('Previous rule', '上一條規則')
const NEXT = say('Next rule', '下一條規則')
useShortcuts([
  { keys: ['p'], label: PREVIOUS, run: () => turn(-1) },
  { keys: ['n'], label: NEXT, run: () => turn(1) },
])
</script>

<template>
  <div class="clause" data-testid="clause-page">
    <div class="first-screen">
      <header class="row">
        <h1>{{ t(RULEBOOK[id].title) }}</h1>
        <RouterLink class="button" :to="`/drill/${id}`" data-testid="to-drill">
          <Dumbbell />{{ t('Drill this rule', '練習這條規則') }}
        </RouterLink>
        <IconButton :icon="ChevronLeft" :label="t(PREVIOUS)" :disabled="!neighbour(-1)" @click="turn(-1)" />
        <IconButton :icon="ChevronRight" :label="t(NEXT)" :disabled="!neighbour(1)" @click="turn(1)" />
      </header>
      <p class="text"><ClauseText :id="id" :options="options" /></p>
      <div class="example"><ExamplePlayer :clause="id" /></div>
    </div>
    <div class="row">
      <span v-if="cards.length > 0" class="fine-print">{{ t('Cards', '相關卡片') }}</span>
      <RouterLink v-for="card in cards" :key="card" class="chip" :to="cardLink(card)">
        {{ t(CARD_PAGES[card].title) }}
      </RouterLink>
      <RouterLink v-if="canSetUp()" class="button quiet small note" :to="boxLink('notes', { rule: id })">
        <NotebookPen />{{ t('Write a house note', '寫本店附註') }}
      </RouterLink>
    </div>
    <ClauseUses v-if="hasScreen('/games')" :clause="id" />
  </div>
</template>

<style scoped>
.clause,
.first-screen {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
}
/* The rule and its example fill the window. */
.first-screen {
  min-height: calc(100vh - 4rem);
}
h1 {
  flex: 1;
}
.text {
  font-size: 1.05rem;
}
.note {
  margin-left: auto;
}
.example {
  display: grid;
  flex: 1;
}
</style>
