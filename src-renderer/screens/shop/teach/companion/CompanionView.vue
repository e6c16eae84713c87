<script setup lang="ts">
// What a table needs beside its real cards, as both windows show it.
import { ArrowLeft, Scale } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { useKiosk, useLongPatience } from '../../../../base/kiosk'
import { t } from '../../../../base/language'
import TabList from '../../../../base/ui/TabList.vue'
import CardButtons from '../CardButtons.vue'
import CardHelp from '../CardHelp.vue'
import { usePresentation } from '../presentation'
import { newGame, useCompanion, type Game } from './game'
import RoundChecklist from './RoundChecklist.vue'
import RoundStatus from './RoundStatus.vue'
import ScorePad from './ScorePad.vue'

const RefereeScreen = defineAsyncComponent(() => import('../../../referee/RefereeScreen.vue'))

/** On the customers' own window, no link may lead out. */
defineProps<{ closed?: boolean }>()
const kiosk = useKiosk()
const presentation = usePresentation()
const companion = useCompanion()
useLongPatience(() => true)

const game = computed(() => companion.game.value ?? newGame(presentation.players))
const change = (changes: Partial<Game>) => void (companion.game.value = { ...game.value, ...changes })
const tabs = computed(() => [
  { id: 'round' as const, label: t('This round', '這一回合') },
  { id: 'score' as const, label: t('Score pad', '計分表') },
])
</script>

<template>
  <div v-if="game.page === 'referee'" class="companion" data-testid="companion">
    <header class="inline">
      <button type="button" class="button quiet" data-testid="to-companion" @click="change({ page: 'round' })">
        <ArrowLeft />{{ t('Back to our game', '回到我們的牌局') }}
      </button>
    </header>
    <div class="referee"><RefereeScreen :kiosk="closed || kiosk.locked" /></div>
  </div>
  <div v-else class="companion" data-testid="companion">
    <header class="inline">
      <slot />
      <h1 class="visually-hidden">{{ t('Game companion', '牌局小幫手') }}</h1>
      <TabList
        class="pages"
        :model-value="game.page"
        :tabs="tabs"
        :label="t('Game companion', '牌局小幫手')"
        @update:model-value="change({ page: $event })"
      />
    </header>
    <ScorePad v-if="game.page === 'score'" :game="game" @change="change" />
    <div v-else class="round">
      <div class="scrolls">
        <RoundStatus class="status" :game="game" @change="change" />
        <RoundChecklist class="checklist" :game="game" @change="change" />
      </div>
      <section class="help">
        <h2>{{ t('What does this card do?', '這張牌有什麼用？') }}</h2>
        <CardButtons @pick="change({ asking: $event })">
          <button type="button" class="panel judge" data-testid="to-referee" @click="change({ page: 'referee' })">
            <Scale /><span>{{ t('Referee', '裁判') }}</span>
          </button>
        </CardButtons>
      </section>
    </div>
    <CardHelp
      v-if="game.asking"
      :card="game.asking"
      :players="game.players"
      :back="t('Back to our game', '回到牌局')"
      has-referee
      @referee="change({ asking: undefined, page: 'referee' })"
      @close="change({ asking: undefined })"
    />
  </div>
</template>

<style scoped>
.companion {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: var(--paper);
  color: var(--ink);
}
header {
  gap: 0.2rem;
  padding: 0 0.4rem;
  border-bottom: 1px solid var(--line);
}
.pages {
  flex: 0 1 28rem;
  align-self: stretch;
  min-height: 2.6rem;
  margin-inline: auto;
  border: 0;
}
.referee {
  position: relative;
  overflow: auto;
}
.round {
  display: grid;
  grid-template: 'status checklist' auto 'help checklist' minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
  gap: 0.8rem 1rem;
  width: 100%;
  max-width: 80rem;
  margin-inline: auto;
  padding: 0.8rem 1rem;
}
.scrolls {
  display: contents;
}
.status {
  grid-area: status;
}
.checklist {
  grid-area: checklist;
  overflow-y: auto;
}
.help {
  grid-area: help;
  overflow-y: auto;
}
h2 {
  margin-bottom: 0.4rem;
  font-size: 1.1rem;
}
.judge {
  border-color: var(--leaf);
  background: var(--leaf);
  color: var(--on-leaf);
}
.judge .lucide {
  margin: 0.15em;
  font-size: 2em;
}
/* The cards stay under the thumb, and the rest scrolls above them. */
@container window (width < 50rem) or (height < 32rem) {
  .round {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0;
    padding: 0;
  }
  .scrolls {
    position: relative;
    display: block;
    padding: 0.5rem;
    overflow-y: auto;
  }
  .checklist {
    margin-top: 0.5rem;
    overflow: visible;
  }
  .help {
    --across: 12;
    grid-area: auto;
    padding: 0.3rem;
    border-top: 1px solid var(--line);
    background: var(--well);
    font-size: 0.7rem;
  }
  h2 {
    margin: 0 0.2rem 0.2rem;
    font-size: 0.8rem;
  }
}
@container window (width < 38rem) {
  .help {
    --across: 6;
  }
}
</style>
