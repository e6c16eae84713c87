<script setup lang="ts">
import { Download, Upload } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { isShortGame, OPTION_NAMES } from '@shared/game/options'
import { changedOptions, optionWords } from '@shared/words/rulebook/options'
import type { StoreSetup } from '@shared/settings/store-setup'
import { plural, say } from '@shared/text/text'
import { unanswered } from '@shared/settings/rulebook-answers'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { notify } from '../../../base/toasts'
import ModalDialog from '../../../base/ui/ModalDialog.vue'
import { useBoxDraft } from './draft'
import SetupFacts from './SetupFacts.vue'
import { useJsonUpload } from './upload'

const box = useBoxDraft()
const askingAboutBox = ref(false)
const offered = shallowRef<StoreSetup>()
const pick = useJsonUpload(async (upload) => void (offered.value = await call('store.read', upload)))

const checked = computed(() => offered.value && OPTION_NAMES.length - unanswered(offered.value).length)
const rewritten = computed(
  () => Object.values(offered.value?.script.notes ?? {}).filter((note) => Object.values(note).some(Boolean)).length,
)

async function adopt(setup: StoreSetup): Promise<void> {
  offered.value = undefined
  if (!box.changed) box.discard()
  await call('store.change', setup)
  notify(say('The store file is in use.', '已套用店家設定檔。'))
}

async function save(): Promise<void> {
  if (box.changed) askingAboutBox.value = true
  else await exportSaved()
}

async function saveBoxAndExport(): Promise<void> {
  askingAboutBox.value = false
  await box.save()
  await exportSaved()
}

async function exportSaved(): Promise<void> {
  askingAboutBox.value = false
  if ((await call('store.export', {})).saved) notify(say('The store file is saved.', '已儲存店家設定檔。'))
}
</script>

<template>
  <section class="row">
    <p>
      <b>{{ t('Store file', '店家設定檔') }}</b>
      <span class="fine-print">{{
        t(
          'Carries your box, rulings, notes and script to another computer.',
          '把牌組、裁定、附註和講稿帶到另一台電腦。',
        )
      }}</span>
    </p>
    <button type="button" class="button" data-testid="export-store" @click="save">
      <Download />{{ t('Export', '匯出') }}
    </button>
    <button type="button" class="button" data-testid="import-store" @click="pick">
      <Upload />{{ t('Import', '匯入') }}
    </button>
    <ModalDialog
      v-if="offered"
      :title="t('Use this store file?', '要套用這個店家設定檔嗎？')"
      @close="offered = undefined"
    >
      <ul>
        <SetupFacts :setup="offered" />
        <li v-if="isShortGame(offered.options)">
          {{ t(`A short game: ${plural(offered.options.rounds, 'round')}`, `短局：${offered.options.rounds} 回合`) }}
        </li>
        <li v-for="name in changedOptions(offered.options)" :key="name">
          {{ t(optionWords(name, offered.options[name])) }}
        </li>
        <li>{{ t(`Rulings checked against the rulebook: ${checked}`, `已對照規則書的裁定：${checked} 項`) }}</li>
        <li>
          {{
            t(
              `Scenes unticked: ${offered.script.skipped.length}. Rewritten: ${rewritten}.`,
              `略過 ${offered.script.skipped.length} 段，改寫 ${rewritten} 段講稿。`,
            )
          }}
        </li>
      </ul>
      <p>
        {{
          t(
            'It replaces the box, rulings, names, notes and script on this computer. Saved games stay as they are.',
            '這台電腦的牌組、裁定、名稱、附註和講稿會被取代，已儲存的牌局不受影響。',
          )
        }}
      </p>
      <p v-if="box.changed">
        {{ t('What you typed in Match my box stays there, unsaved.', '「對照店裡的牌」裡尚未儲存的修改會留著。') }}
      </p>
      <template #actions>
        <button type="button" class="button quiet" @click="save">{{ t('Export mine first', '先匯出目前的') }}</button>
        <button type="button" class="button" @click="offered = undefined">{{ t('Cancel', '取消') }}</button>
        <button type="button" class="button primary" data-testid="adopt-store" @click="adopt(offered)">
          {{ t('Use it', '套用') }}
        </button>
      </template>
    </ModalDialog>
    <ModalDialog
      v-if="askingAboutBox"
      :title="t('Your box is not saved yet', '店裡的牌還沒儲存')"
      @close="askingAboutBox = false"
    >
      <p>
        {{
          box.faultCount > 0
            ? t(
                'The store file carries only the saved box, and some of the rows that you typed need fixing.',
                '店家設定檔只會帶走已儲存的牌，而你輸入的內容還有幾列需要修正。',
              )
            : t(
                'The store file carries only the saved box. Save what you typed first?',
                '店家設定檔只會帶走已儲存的牌。要先儲存你輸入的內容嗎？',
              )
        }}
      </p>
      <template #actions>
        <button type="button" class="button" data-testid="export-without-box" @click="exportSaved">
          {{ t('Export without the changes', '不含修改，直接匯出') }}
        </button>
        <RouterLink v-if="box.faultCount > 0" to="/teach/box" class="button primary">{{
          t('Fix the rows', '前往修正')
        }}</RouterLink>
        <button v-else type="button" class="button primary" data-testid="save-box-and-export" @click="saveBoxAndExport">
          {{ t('Save and export', '儲存並匯出') }}
        </button>
      </template>
    </ModalDialog>
  </section>
</template>

<style scoped>
section {
  padding: 0 1rem;
}
.fine-print {
  margin: 0 0.6rem;
}
ul {
  margin: 0 0 0.6rem;
  padding-left: 1.2rem;
  list-style: disc;
}
</style>
