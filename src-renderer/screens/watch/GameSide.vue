<script setup lang="ts">
import { ChartLine } from '@lucide/vue'
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import { say } from '@shared/text/text'
import { useKiosk } from '../../base/kiosk'
import { t } from '../../base/language'
import { useWatch } from './store'
import IconButton from '../../base/ui/IconButton.vue'
import TabList from '../../base/ui/TabList.vue'
import BranchNotice from './branches/BranchNotice.vue'
import BranchPanel from './branches/BranchPanel.vue'
import MoveList from './moves/MoveList.vue'
import NotePanel from './notes/NotePanel.vue'
import QuestionPanel from './questions/QuestionPanel.vue'
import ReviewPanel from './review/ReviewPanel.vue'
import GameHeading from './GameHeading.vue'
import UndoButtons from './UndoButtons.vue'

defineProps<{ view: GameView }>()
const game = useWatch()

const PANELS = [
  { id: 'notes', title: say('Note', '筆記'), component: NotePanel },
  { id: 'branches', title: say('What if', '如果'), component: BranchPanel },
  { id: 'review', title: say('Review', '覆盤'), component: ReviewPanel },
  // Customers have no library to keep a lesson in.
  ...(useKiosk().locked ? [] : [{ id: 'questions', title: say('Quiz', '出題'), component: QuestionPanel } as const]),
] as const
const tabs = computed(() => PANELS.map(({ id, title }) => ({ id, label: t(title) })))
</script>

<template>
  <GameHeading :view="view">
    <IconButton
      :icon="ChartLine"
      :label="t('The review’s report', '覆盤報告')"
      data-testid="open-report"
      @click="game.tab = 'report'"
    />
  </GameHeading>
  <BranchNotice :outline="view.outline" />
  <MoveList :view="view" />
  <div class="switches">
    <TabList v-model="game.tab" :tabs="tabs" :label="t('Study this step', '研究這一步')" />
    <UndoButtons />
  </div>
  <!-- All stay mounted, so that their keys and timeline layers keep working. -->
  <div
    v-for="{ id, title, component } in PANELS"
    v-show="id === game.tab"
    :key="id"
    class="pane"
    role="tabpanel"
    :aria-label="t(title)"
  >
    <component :is="component" :view="view" />
  </div>
</template>

<style scoped>
.switches {
  display: flex;
  align-items: center;
  padding-right: 0.3rem;
  border-block: 1px solid var(--line);
  background: var(--paper);
}
.switches > :first-child {
  flex: 1;
  border: 0;
}
.pane {
  display: flex;
  flex-direction: column;
  min-height: 0;
  max-height: 50%;
}
</style>
