<script setup lang="ts">
import { Eye, Redo2, Undo2, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { EntryView } from '@shared/api/entry'
import { isStandIns } from '@shared/game/card-set'
import { gameTitle } from '@shared/record/record'
import { STAND_IN_NOTICE } from '@shared/words/rulebook'
import { say, verbatim } from '@shared/text/text'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import { useShortcuts } from '../../base/shortcuts'
import { detailsDraft } from '../../stage/sheet/editor'
import { useEntry } from './use-entry'
import DetailsDialog from '../../stage/sheet/DetailsDialog.vue'
import IconButton from '../../base/ui/IconButton.vue'
import GapDialog from './GapDialog.vue'
import RoundEntry from './RoundEntry.vue'
import RoundList from './RoundList.vue'
import ScoresDialog from './ScoresDialog.vue'

const { first } = defineProps<{ first: EntryView }>()
const entry = useEntry(first)
const { view } = entry
const dialog = ref<'details' | 'gap' | 'scores' | undefined>(detailsDraft(first.id).value && 'details')

const title = computed(() => {
  const { title, players } = view.value.details
  return t(gameTitle({ title: title ? verbatim(title) : undefined, players }))
})

const UNDO = say('Undo', '復原')
const REDO = say('Redo', '重做')
useShortcuts([
  { keys: ['Ctrl+z'], label: UNDO, repeats: true, run: entry.undo },
  { keys: ['Ctrl+y', 'Ctrl+Shift+z'], label: REDO, repeats: true, run: entry.redo },
  { keys: ['PageUp'], label: say('Previous round', '上一回合'), run: () => entry.open(Math.max(0, view.value.at - 1)) },
  { keys: ['PageDown'], label: say('Next round', '下一回合'), run: () => entry.open(view.value.at + 1) },
])
</script>

<template>
  <div class="entry">
    <aside class="panel stack">
      <h1 class="ellipsis" :title="title">{{ title }}</h1>
      <div class="tools">
        <IconButton
          :icon="Undo2"
          :label="t(UNDO)"
          :disabled="!entry.canUndo.value"
          data-repeats
          data-testid="undo"
          @click="entry.undo"
        />
        <IconButton
          :icon="Redo2"
          :label="t(REDO)"
          :disabled="!view.canRedo"
          data-repeats
          data-testid="redo"
          @click="entry.redo"
        />
        <IconButton :icon="Users" :label="t('Players and title', '玩家與標題')" @click="dialog = 'details'" />
        <span v-if="!view.unsaved" class="fine-print">{{ t('Saved', '已儲存') }}</span>
      </div>
      <p v-if="view.unsaved" class="unsaved" role="alert">
        <strong>{{ t('Not saved yet.', '尚未儲存。') }}</strong> {{ t(view.unsaved.text) }}
      </p>
      <RoundList :entry="entry" />
      <button type="button" class="button" data-testid="remembered-round" @click="dialog = 'gap'">
        {{ t('Skip to a round…', '跳到某一回合…') }}
      </button>
      <button type="button" class="button" data-testid="final-scores" @click="dialog = 'scores'">
        {{ t('Final scores…', '最後的分數…') }}
      </button>
      <RouterLink class="button" :to="watchLink(view.id, { at: view.moment })" data-testid="watch">
        <Eye /> {{ t('Watch the game', '觀看牌局') }}
      </RouterLink>
      <p v-if="isStandIns(view.cards)" class="fine-print notice">{{ t(STAND_IN_NOTICE) }}</p>
    </aside>
    <RoundEntry :entry="entry" />
    <DetailsDialog
      v-if="dialog === 'details'"
      :kept-as="first.id"
      :details="view.details"
      :save="entry.describe"
      @close="dialog = undefined"
    />
    <GapDialog v-if="dialog === 'gap'" :entry="entry" @close="dialog = undefined" />
    <ScoresDialog v-if="dialog === 'scores'" :entry="entry" @close="dialog = undefined" />
  </div>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template: minmax(0, 1fr) / 14.5rem minmax(0, 1fr);
  gap: 0.6rem;
  height: 100%;
  padding: 0.6rem;
}
aside {
  gap: 0.3rem;
  padding: 0.6rem;
}
h1 {
  flex: none;
  font-size: 1.1rem;
}
.tools {
  display: flex;
  align-items: center;
}
.tools span {
  margin-left: auto;
}
.notice {
  font-size: 0.72rem;
  line-height: 1.25;
}
.unsaved {
  padding: 0.4rem 0.6rem;
  border-radius: 0.5rem;
  background: var(--danger-wash);
  font-size: 0.85rem;
  overflow-wrap: anywhere;
}
@media (max-width: 800px), (max-height: 480px) {
  .entry {
    grid-template: auto auto / minmax(0, 1fr);
    height: auto;
  }
  aside {
    order: 1;
  }
}
</style>
