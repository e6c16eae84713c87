<script setup lang="ts">
import { ZoomIn, ZoomOut } from '@lucide/vue'
import { computed } from 'vue'
import { THEME_NAMES, THEMES, zoomedBy } from '@shared/settings/settings'
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/text/text'
import LibraryFolder from '../screens/library/LibraryFolder.vue'
import IconButton from '../base/ui/IconButton.vue'
import ModalDialog from '../base/ui/ModalDialog.vue'
import SegmentedChoice from '../base/ui/SegmentedChoice.vue'
import { call, zoomWindow } from '../base/api'
import { language, t } from '../base/language'
import { useSettings } from '../base/settings'
import { playSound } from './sounds'

const settings = useSettings()
const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))
const themes = computed(() => THEMES.map((value) => ({ value, label: t(THEME_NAMES[value]) })))
const onOrOff = computed(() => [
  { value: true, label: t('On', '開') },
  { value: false, label: t('Off', '關') },
])

const zoom = (by: 1 | -1) => settings.change({ zoom: zoomedBy(settings.zoom, by) })

async function setSounds(sounds: boolean): Promise<void> {
  if (sounds) playSound({ kind: 'eat' })
  await settings.change({ sounds })
}
</script>

<template>
  <ModalDialog :title="t('Settings', '設定')" wide>
    <div class="columns">
      <div>
        <div class="setting">
          <h3>{{ t('Language', '語言') }}</h3>
          <SegmentedChoice
            :model-value="language"
            :choices="languages"
            :label="t('Language', '語言')"
            @update:model-value="settings.change({ language: $event })"
          />
        </div>
        <div class="setting">
          <h3>{{ t('Theme', '外觀') }}</h3>
          <SegmentedChoice
            :model-value="settings.saved.theme ?? 'system'"
            :choices="themes"
            :label="t('Theme', '外觀')"
            data-testid="theme"
            @update:model-value="settings.change({ theme: $event })"
          />
        </div>
        <div class="setting">
          <h3>{{ t('Zoom', '縮放') }}</h3>
          <div v-if="zoomWindow" class="row" role="group" :aria-label="t('Zoom', '縮放')">
            <IconButton :icon="ZoomOut" :label="t('Zoom out', '縮小')" @click="zoom(-1)" />
            <output data-testid="zoom">{{ Math.round(settings.zoom * 100) }}%</output>
            <IconButton :icon="ZoomIn" :label="t('Zoom in', '放大')" @click="zoom(1)" />
          </div>
          <span v-else class="fine-print">{{ t('Use your browser’s zoom.', '請使用瀏覽器的縮放功能。') }}</span>
        </div>
        <div class="setting">
          <h3>{{ t('Sounds', '音效') }}</h3>
          <SegmentedChoice
            :model-value="settings.saved.sounds ?? false"
            :choices="onOrOff"
            :label="t('Sounds', '音效')"
            data-testid="sounds"
            @update:model-value="setSounds"
          />
        </div>
        <div v-if="settings.host.nativePickers" class="setting">
          <h3>{{ t('Graphics card', '顯示卡加速') }}</h3>
          <SegmentedChoice
            :model-value="settings.saved.gpu ?? true"
            :choices="onOrOff"
            :label="t('Graphics card', '顯示卡加速')"
            data-testid="gpu"
            @update:model-value="settings.change({ gpu: $event })"
          />
          <p class="fine-print">
            {{
              t(
                'Turn it off if the window flickers or goes black. It takes effect at the next start.',
                '畫面閃爍或變黑時請關閉。下次啟動時生效。',
              )
            }}
          </p>
        </div>
      </div>
      <section class="stack">
        <h3>{{ t('Library folder', '牌局資料夾') }}</h3>
        <LibraryFolder />
      </section>
    </div>
    <template #actions>
      <button v-if="settings.host.nativePickers" type="button" class="button quiet" @click="call('log.show', {})">
        {{ t('Open the log', '開啟記錄檔') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 0.5rem 2.2rem;
}
.setting {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 1rem;
  align-items: center;
  justify-content: space-between;
  min-height: 3.3rem;
  padding: 0.5rem 0;
}
.setting + .setting {
  border-top: 1px solid var(--line);
}
.setting p {
  width: 100%;
}
output {
  min-width: 3rem;
  font-weight: 700;
  text-align: center;
}
section {
  padding-top: 1rem;
}
</style>
