<script setup lang="ts">
import { FilePlus, FolderCog, FolderInput, Microscope, PencilLine } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { call } from '../../base/api'
import { pickFiles } from '../../base/files'
import { t } from '../../base/language'
import { missingLibrary } from '../../base/settings'
import { useImporter } from './importer'
import { useLive } from './live'
import { useLibrary, type Shelf } from './store'
import IconButton from '../../base/ui/IconButton.vue'
import ModalDialog from '../../base/ui/ModalDialog.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'
import EmptyShelf from './EmptyShelf.vue'
import FilterBar from './FilterBar.vue'
import GameList from './GameList.vue'
import PlayerHabits from './habits/PlayerHabits.vue'
import ImportPanel from './ImportPanel.vue'
import LibraryFolder from './LibraryFolder.vue'
import PlayerRecords from './PlayerRecords.vue'

const library = useLibrary()
const importer = useImporter()
const showsFolder = ref(false)

const { answer: list, failure } = useLive(
  () => ({ query: library.query, page: library.page, bin: library.shelf === 'bin' }),
  async (request) => ({ ...(await call('library.list', request)), bin: request.bin }),
)

const shelves = (): { value: Shelf; label: string }[] => [
  { value: 'games', label: t('All games', '所有牌局') },
  { value: 'players', label: t('Players', '玩家戰績') },
  { value: 'habits', label: t('Habits', '習慣') },
  { value: 'bin', label: t('Bin', '垃圾桶') },
]

const importFiles = async () => importer.add(await pickFiles({ multiple: true }))
const importFolder = async () => importer.add([], await pickFiles({ folder: true }))

// One dropped file opens, as anywhere. Several, or a folder, are imported.
useEventListener(document, 'drop', (event) => {
  const dropped = event.dataTransfer
  if (!dropped || (dropped.files.length < 2 && !dropped.items[0]?.webkitGetAsEntry()?.isDirectory)) return
  event.preventDefault()
  void importer.addDropped(dropped)
})
</script>

<template>
  <div class="page stack">
    <header class="row">
      <h1>{{ t('Games', '牌局') }}</h1>
      <SegmentedChoice v-model="library.shelf" class="shelves" :label="t('Show', '顯示')" :choices="shelves()" />
      <div class="row">
        <RouterLink class="button primary" to="/enter"><PencilLine />{{ t('Enter a game', '記錄牌局') }}</RouterLink>
        <RouterLink class="button" to="/board" data-testid="open-board"
          ><Microscope />{{ t('Analysis board', '分析盤') }}</RouterLink
        >
        <button type="button" class="button" @click="importFiles">
          <FilePlus />{{ t('Import files', '匯入檔案') }}
        </button>
        <button type="button" class="button" @click="importFolder">
          <FolderInput />{{ t('Import a folder', '匯入資料夾') }}
        </button>
        <IconButton :icon="FolderCog" :label="t('Library folder', '牌局資料夾')" @click="showsFolder = true" />
      </div>
    </header>
    <ImportPanel v-if="importer.run" :run="importer.run" />
    <p v-if="failure" class="panel failure" role="alert">{{ t(failure.text) }}</p>
    <template v-if="list && !missingLibrary">
      <FilterBar
        v-if="list.total > 0"
        :players="library.shelf === 'habits' ? undefined : list.players"
        :tags="list.tags"
      />
      <PlayerRecords v-if="library.shelf === 'players'"><EmptyShelf :has-games="list.total > 0" /></PlayerRecords>
      <PlayerHabits v-else-if="library.shelf === 'habits'" :players="list.bin ? [] : list.players">
        <EmptyShelf v-if="!list.bin" :has-games="false" />
      </PlayerHabits>
      <GameList v-else :key="String(list.bin)" :list="list" :binned="list.bin">
        <EmptyShelf :has-games="list.total > 0" />
      </GameList>
    </template>
    <ModalDialog v-if="showsFolder" :title="t('Library folder', '牌局資料夾')" @close="showsFolder = false">
      <LibraryFolder />
    </ModalDialog>
  </div>
</template>

<style scoped>
.shelves {
  margin: 0 auto 0 0.6rem;
}
.failure {
  padding: 0.5rem 0.9rem;
  background: var(--danger-wash);
  overflow-wrap: anywhere;
}
</style>
