<script setup lang="ts">
import { ArrowRight, Pencil, Play } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Refereed, Verdict } from '@shared/api/referee'
import { isStandIns } from '@shared/game/card-set'
import type { ClauseId } from '@shared/game/clauses'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { hasAnimals } from '@shared/record/sheet'
import SheetCards from '../../stage/sheet/SheetCards.vue'
import SheetPicker from '../../stage/sheet/SheetPicker.vue'
import { t } from '../../base/language'
import RulePanel from '../../stage/RulePanel.vue'
import TabList from '../../base/ui/TabList.vue'
import DisputeBar from './DisputeBar.vue'
import RoundReplay from './RoundReplay.vue'
import { useReferee } from './store'
import VerdictPanel from './VerdictPanel.vue'

const { game, at } = defineProps<{ game: Refereed; at: number; verdict: Verdict; kiosk?: boolean }>()
const referee = useReferee()
const { editor } = referee
const sheet = computed(() => game.sheets[at])

const tab = ref<'answer' | 'rules'>('answer')
const tabs = computed(() => [
  { id: 'answer' as const, label: t('The answer', '判決') },
  { id: 'rules' as const, label: t('Rules', '規則') },
])
const lit = ref<ClauseId[]>([])

// The last card starts the replay by itself.
watch(editor.cursor, (cursor) => {
  if (cursor === undefined) referee.page = 'answer'
})

async function changeCards(): Promise<void> {
  if (!editor.cursor.value) await editor.point('plants')
  referee.page = 'cards'
}
</script>

<template>
  <div class="dispute">
    <DisputeBar class="bar" v-bind="{ game, at, verdict, kiosk }" />
    <RoundReplay
      v-if="referee.page === 'answer'"
      :moments="verdict.moments"
      :players="game.details.players"
      :options="verdict.options"
      @lit="lit = $event"
    />
    <div v-else class="cards stack">
      <SheetCards :editor="editor" />
      <SheetPicker class="picker" :editor="editor" />
      <p v-if="isStandIns(verdict.cards)" class="fine-print">{{ t(STAND_IN_NOTICE) }}</p>
    </div>
    <aside class="panel">
      <TabList v-model="tab" :tabs="tabs" :label="t('About this round', '這個回合')" />
      <div class="pane" role="tabpanel" :aria-label="tabs.find(({ id }) => id === tab)?.label">
        <VerdictPanel v-if="tab === 'answer'" :verdict="verdict" :sheet="sheet" :players="game.details.players" />
        <RulePanel v-else :lit="referee.page === 'answer' ? lit : []" :options="verdict.options" />
      </div>
      <div class="onward">
        <button
          v-if="referee.page === 'cards'"
          type="button"
          class="button big primary"
          :disabled="!hasAnimals(sheet)"
          data-testid="show"
          @click="editor.point().then(() => (referee.page = 'answer'))"
        >
          <Play /> {{ t('Show why', '播放過程') }}
        </button>
        <template v-else>
          <button type="button" class="button big" data-testid="change-cards" @click="changeCards">
            <Pencil /> {{ t('Cards', '改牌') }}
          </button>
          <button
            v-if="referee.hasNext"
            type="button"
            class="button big primary"
            data-testid="next-round"
            @click="referee.next"
          >
            {{ t('Next round', '下一回合') }} <ArrowRight />
          </button>
        </template>
      </div>
    </aside>
  </div>
</template>

<style scoped>
.dispute {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 20.5rem;
  gap: 0.45rem 0.6rem;
  height: 100%;
  padding: 0.6rem;
}
.cards {
  --card-width: 3.3rem;
  gap: 0.4rem;
  overflow-y: auto;
}
.picker {
  padding: 0.2rem 0.3rem;
}
.cards > p {
  margin-top: auto;
}
aside {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 2 / 3;
  overflow: hidden;
}
aside :deep([role='tab']) {
  min-height: 2.75rem;
}
.pane {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.onward {
  display: flex;
  gap: 0.4rem;
  padding: 0.5rem;
  border-top: 1px solid var(--line);
}
.onward .button {
  flex: 1 1 auto;
  padding-inline: 0.8rem;
}
@media (max-width: 900px), (max-height: 480px) {
  .dispute {
    grid-template: auto minmax(28rem, auto) 32rem / minmax(0, 1fr);
    height: auto;
  }
  aside {
    grid-area: auto;
  }
}
</style>
