<script setup lang="ts">
import { Download, Upload } from '@lucide/vue'
import { computed } from 'vue'
import { isStandIns, STAND_INS } from '@shared/game/card-set'
import { NUMBERED_SPECIES } from '@shared/settings/card-set-draft'
import { PLANT_KINDS } from '@shared/game/cards'
import { plural, say } from '@shared/text/text'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { notify } from '../../../base/toasts'
import StorePage from '../StorePage.vue'
import BoxGroup from './BoxGroup.vue'
import { useBoxDraft } from './draft'
import HouseOptions from './HouseOptions.vue'
import { useJsonUpload } from './upload'

const draft = useBoxDraft()
const name = draft.field('name')
const pick = useJsonUpload(async (upload) => draft.load(await call('store.readCards', upload)))

const status = computed(() => {
  const faults = draft.faultCount
  if (faults > 0) return say(`${plural(faults, 'row needs', 'rows need')} fixing`, `有 ${faults} 列需要修正`)
  if (draft.changed) return say('Not saved yet', '尚未儲存')
  return isStandIns(draft.checked.cards)
    ? say('These are our stand-ins', '目前是暫定的數字')
    : say('Saved and in use', '已儲存，使用中')
})

async function exportCards(): Promise<void> {
  const { saved } = await call('store.exportCards', { cards: draft.checked.cards })
  if (saved) notify(say('The card set is exported.', '已匯出牌組。'))
}
</script>

<template>
  <StorePage
    :title="t('Your box', '店裡的牌')"
    :about="
      t(
        'New games, lessons, the referee and paper all use these. Saved games keep their own.',
        '新牌局、課程、裁判和紙本都會套用；已儲存的牌局維持原樣。',
      )
    "
  >
    <section class="panel stack">
      <h2>{{ t('Rule options', '規則選項') }}</h2>
      <HouseOptions />
    </section>
    <section class="panel numbers">
      <div class="row">
        <h2>{{ t('The numbers on your cards', '卡片上的數字') }}</h2>
        <label class="row name"
          >{{ t('Name', '名稱') }}<input v-model="name" maxlength="60" :placeholder="t('optional', '可不填')"
        /></label>
      </div>
      <p class="how">
        {{
          t(
            'Sort one colour and the plants. Type each row’s numbers with spaces, and press Enter. 2x6 means six cards of 2.',
            '把一種顏色的動物和所有植物分類排好，數字用空格隔開，按 Enter 換下一列。2x6 代表六張 2。',
          )
        }}
      </p>
      <BoxGroup v-for="group in [...NUMBERED_SPECIES, ...PLANT_KINDS]" :key="group" :group="group" />
      <footer class="row">
        <button type="button" class="button" data-testid="import-cards" @click="pick">
          <Upload />{{ t('Import', '匯入') }}
        </button>
        <button
          type="button"
          class="button"
          :disabled="draft.faultCount > 0"
          data-testid="export-cards"
          @click="exportCards"
        >
          <Download />{{ t('Export', '匯出') }}
        </button>
        <button type="button" class="button quiet" @click="draft.load(STAND_INS)">
          {{ t('Fill in the stand-ins', '填入暫定數字') }}
        </button>
        <p role="status" :class="{ fault: draft.faultCount > 0 }" data-testid="box-status">{{ t(status) }}</p>
        <button type="button" class="button" :disabled="!draft.changed" @click="draft.discard">
          {{ t('Discard', '放棄修改') }}
        </button>
        <button
          type="button"
          class="button primary"
          :disabled="!draft.changed || draft.faultCount > 0"
          data-testid="save-cards"
          @click="draft.save"
        >
          {{ t('Save', '儲存') }}
        </button>
      </footer>
    </section>
  </StorePage>
</template>

<style scoped>
.panel {
  gap: 0.4rem;
  padding: 0.8rem 1rem;
}
.numbers {
  padding-bottom: 0;
}
.numbers :deep(input) {
  scroll-margin-bottom: 6rem;
}
.name,
footer p {
  margin-left: auto;
}
.how {
  margin: 0.2rem 0 0.5rem;
  color: var(--soft-ink);
}
footer {
  position: sticky;
  bottom: 0;
  padding: 0.6rem 0;
  border-top: 1px solid var(--edge);
  background: var(--card);
}
footer p {
  font-weight: 700;
}
.fault {
  color: var(--danger);
}
</style>
