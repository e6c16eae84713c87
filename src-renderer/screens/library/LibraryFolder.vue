<script setup lang="ts">
import { ref } from 'vue'
import { say } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { useSettings } from '../../base/settings'
import { notify } from '../../base/toasts'
import { useLive } from './live'

const settings = useSettings()
const { answer: folder } = useLive(
  () => settings.saved.libraryFolder,
  () => call('library.folder', {}),
)
const moving = ref(false)

async function move(bring: boolean): Promise<void> {
  moving.value = true
  folder.value = await call('library.move', { bring }).finally(() => (moving.value = false))
}

async function rebuild(): Promise<void> {
  await call('library.rebuild', {})
  notify(say('Every file is being read again.', '正在重新讀取所有檔案。'))
}
</script>

<template>
  <div class="stack" :aria-busy="moving">
    <p>
      {{
        t(
          'Each game is one file in this folder. Two computers can share their games through a synced folder.',
          '每場牌局都是這個資料夾裡的一個檔案。使用雲端同步的資料夾，兩台電腦就能共用牌局。',
        )
      }}
    </p>
    <p class="path" translate="no" data-testid="library-folder">{{ folder?.path }}</p>
    <div class="row">
      <template v-if="settings.host.nativePickers">
        <button type="button" class="button" :disabled="moving" @click="move(true)">
          {{ t('Move the games to…', '把牌局搬到…') }}
        </button>
        <button type="button" class="button" :disabled="moving" @click="move(false)">
          {{ t('Use another folder…', '改用其他資料夾…') }}
        </button>
      </template>
      <button type="button" class="button quiet" @click="rebuild">{{ t('Rebuild the index', '重建索引') }}</button>
    </div>
    <p v-if="moving" role="status">{{ t('Moving…', '搬移中…') }}</p>
    <p v-else-if="settings.host.nativePickers" class="fine-print">
      {{ t('“Use another folder” leaves these games where they are.', '「改用其他資料夾」不會搬動現有的牌局。') }}
    </p>
    <p v-else class="fine-print">
      {{
        t(
          'A browser cannot choose this folder. Change it in the desktop app, or as "libraryFolder" in settings.json.',
          '瀏覽器無法選擇這個資料夾。請在桌面版變更，或修改 settings.json 裡的 "libraryFolder"。',
        )
      }}
    </p>
  </div>
</template>

<style scoped>
.path {
  padding: 0.4rem 0.7rem;
  border-radius: 0.5rem;
  background: var(--well);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
