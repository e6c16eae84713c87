<script setup lang="ts">
import { ChevronLeft, ChevronRight, Tag, Trash2, X } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { PAGE_SIZE, type GamePage, type ListedGame } from '@shared/api/library'
import { plural } from '@shared/text/text'
import ContinueLink from '../play/ContinueLink.vue'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import IconButton from '../../base/ui/IconButton.vue'
import ModalDialog from '../../base/ui/ModalDialog.vue'
import DamagedFiles from './DamagedFiles.vue'
import GameRow from './GameRow.vue'
import { useLibrary } from './store'
import TagsDialog from './TagsDialog.vue'
import { useTopFirst } from './top-first'

const { list, binned } = defineProps<{ list: GamePage; binned: boolean }>()
const library = useLibrary()
const router = useRouter()
const top = useTemplateRef('top')
const tagging = shallowRef<ListedGame>()
const emptying = ref(false)
/** The bin's ids for what was deleted last. */
const deleted = ref<string[]>([])

const rows = useTopFirst(() => list.games)
const pages = computed(() => Math.ceil(list.matches / PAGE_SIZE))
const count = computed(() => {
  const { matches, total } = list
  if (!library.isFiltered) return t(plural(total, 'game'), `共 ${total} 場`)
  return t(`${matches} of ${plural(total, 'game')}`, `${total} 場中有 ${matches} 場符合`)
})

async function open({ id }: ListedGame): Promise<void> {
  await router.push(watchLink(id, await call('library.place', { id, query: library.query })))
}

async function remove(id: string): Promise<void> {
  deleted.value = await call('library.delete', { ids: [id] })
}

async function restore(ids: string[]): Promise<void> {
  deleted.value = []
  await call('library.restore', { ids })
}

async function emptyBin(): Promise<void> {
  emptying.value = false
  await call('library.emptyBin', {})
}

function turnTo(page: number): void {
  library.page = page
  top.value?.scrollIntoView({ block: 'center' })
}
</script>

<template>
  <DamagedFiles
    v-if="list.damagedCount > 0"
    :files="list.damaged"
    :count="list.damagedCount"
    :action="binned ? t('Restore', '還原') : t('Move to the bin', '移到垃圾桶')"
    @act="(id) => (binned ? restore([id]) : remove(id))"
  />
  <div v-if="list.total + list.unread + (binned ? list.damagedCount : 0) > 0" ref="top" class="row count">
    <span role="status" data-testid="count">{{ count }}</span>
    <button v-if="library.isFiltered" type="button" class="button small quiet" @click="library.clear">
      {{ t('Clear the filters', '清除篩選') }}
    </button>
    <span v-if="list.unread > 0" class="fine-print" data-testid="unread">
      {{ t(`Reading ${plural(list.unread, 'more file')}…`, `還有 ${list.unread} 個檔案讀取中…`) }}
    </span>
    <button v-if="binned" type="button" class="button small danger end" @click="emptying = true">
      {{ t('Empty the bin', '清空垃圾桶') }}
    </button>
  </div>
  <ul v-if="list.games.length > 0" class="panel">
    <!-- Keyed by place, so that a search rewrites the rows rather than builds them again. -->
    <GameRow v-for="(game, row) in rows" :key="row" :game="game" :binned="binned" @open="open(game)">
      <button v-if="binned" type="button" class="button small" @click="restore([game.id])">
        {{ t('Restore', '還原') }}
      </button>
      <template v-else>
        <ContinueLink v-if="game.resumable" :id="game.id" />
        <IconButton :icon="Tag" :label="t('Tags', '標籤')" @click="tagging = game" />
        <IconButton :icon="Trash2" :label="t('Move to the bin', '移到垃圾桶')" @click="remove(game.id)" />
      </template>
    </GameRow>
  </ul>
  <slot v-else-if="list.unread === 0" />
  <nav v-if="pages > 1" class="row pager" :aria-label="t('Pages', '分頁')">
    <IconButton
      :icon="ChevronLeft"
      :label="t('Previous page', '上一頁')"
      :disabled="list.page === 0"
      @click="turnTo(list.page - 1)"
    />
    {{ list.page + 1 }} / {{ pages }}
    <IconButton
      :icon="ChevronRight"
      :label="t('Next page', '下一頁')"
      :disabled="list.page + 1 === pages"
      @click="turnTo(list.page + 1)"
    />
  </nav>
  <p v-if="deleted.length > 0 && !binned" class="row deleted" role="status">
    {{ t('Moved to the bin.', '已移到垃圾桶。') }}
    <button type="button" class="button small" @click="restore(deleted)">{{ t('Undo', '復原') }}</button>
    <IconButton :icon="X" :label="t('Close', '關閉')" @click="deleted = []" />
  </p>

  <TagsDialog v-if="tagging" :game="tagging" :known="list.tags" @close="tagging = undefined" />
  <ModalDialog v-if="emptying" :title="t('Empty the bin?', '要清空垃圾桶嗎？')" @close="emptying = false">
    {{ t('Everything in it is deleted for good, notes included.', '裡面所有的牌局和筆記都會永久刪除，無法復原。') }}
    <template #actions>
      <button type="button" class="button" @click="emptying = false">{{ t('Keep them', '保留') }}</button>
      <button type="button" class="button danger" data-testid="empty-bin" @click="emptyBin">
        {{ t('Delete for good', '永久刪除') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  overflow: hidden;
}
.count {
  min-height: 1.8rem;
  margin-bottom: -0.35rem;
  font-weight: 700;
}
.end {
  margin-left: auto;
}
.pager {
  justify-content: center;
}
.deleted {
  position: sticky;
  bottom: 1rem;
  align-self: center;
  padding: 0.2rem 0.3rem 0.2rem 1.1rem;
  border-radius: 2rem;
  background: var(--canopy);
  box-shadow: 0 0.2rem 0.8rem var(--shade);
  color: var(--on-canopy);
}
</style>
