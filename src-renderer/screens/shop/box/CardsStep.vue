<script setup lang="ts">
import { ArrowRight, Download, Upload } from '@lucide/vue'
import { computed } from 'vue'
import { isStandIns, STAND_INS } from '@shared/game/card-set'
import { NUMBERED_SPECIES, ROWS } from '@shared/settings/card-set-draft'
import { PLANT_KINDS } from '@shared/game/cards'
import { plural, say } from '@shared/text/text'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { notify } from '../../../base/toasts'
import CardPile from './CardPile.vue'
import { useBoxDraft } from './draft'
import StepFooter from './StepFooter.vue'
import { useJsonUpload } from './upload'

const rowsOf = (group: string) => ROWS.filter((row) => row.group === group)
/** The animals of one colour, and then a line for each kind of plant. */
const LINES = [NUMBERED_SPECIES.map(rowsOf), ...PLANT_KINDS.map((kind) => rowsOf(kind).map((row) => [row]))]

const emit = defineEmits<{ done: [] }>()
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

async function goOn(): Promise<void> {
  if (draft.changed) await draft.save()
  emit('done')
}
</script>

<template>
  <div class="row">
    <p class="how">
      {{
        t(
          'Lay out one colour and the plants like this, and correct each number that differs. Space moves on; 2x6 fills six cards with 2.',
          '把一種顏色的動物和所有植物照這樣排好，數字不一樣的就改掉。按空白鍵跳到下一張；輸入 2x6 可以一次填六張 2。',
        )
      }}
    </p>
    <label class="row">
      {{ t('Edition', '版本名稱') }}<input v-model="name" maxlength="60" :placeholder="t('optional', '可不填')" />
    </label>
  </div>
  <section class="clearing" :aria-label="t('The numbers on your cards', '卡片上的數字')">
    <h2 class="visually-hidden">{{ t('The numbers on your cards', '卡片上的數字') }}</h2>
    <div v-for="(piles, line) in LINES" :key="line" class="line">
      <CardPile v-for="rows in piles" :key="rows[0].id" :rows="rows" />
    </div>
  </section>
  <StepFooter>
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
    <button v-if="draft.changed" type="button" class="button" @click="draft.discard">
      {{ t('Discard', '放棄修改') }}
    </button>
    <button
      type="button"
      class="button primary"
      :disabled="draft.faultCount > 0"
      data-testid="save-cards"
      @click="goOn"
    >
      {{ draft.changed ? t('Save and go on', '儲存並繼續') : t('Next', '下一步') }}<ArrowRight />
    </button>
  </StepFooter>
</template>

<style scoped>
.how {
  flex: 1 1 24rem;
  color: var(--soft-ink);
}
.clearing {
  display: grid;
  gap: 0.6rem;
  padding: 0.6rem 0.9rem 0.9rem;
}
.line {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 1.1rem;
  min-width: 0;
}
</style>
