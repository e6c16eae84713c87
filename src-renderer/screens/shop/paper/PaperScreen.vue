<script setup lang="ts">
import { computed, ref } from 'vue'
import { PAPERS } from '@shared/picture/paper'
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '@shared/text/text'
import { language, t } from '../../../base/language'
import StorePage from '../StorePage.vue'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import PaperCard from './PaperCard.vue'
import TableCardPaper from './TableCardPaper.vue'

const chosen = ref<Language>()
const printedIn = computed(() => chosen.value ?? language.value)
</script>

<template>
  <StorePage
    :title="t('Paper', '紙本')"
    :about="
      t('Made from the rulebook, with your cards, options and script.', '內容來自規則書，並套用店裡的牌、選項與講稿。')
    "
  >
    <div class="row">
      <b>{{ t('Printed in', '紙本語言') }}</b>
      <SegmentedChoice
        :model-value="printedIn"
        :choices="LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))"
        :label="t('Language of the paper', '紙本語言')"
        data-testid="paper-language"
        @update:model-value="chosen = $event"
      />
    </div>
    <div class="papers">
      <PaperCard v-for="paper in PAPERS" :key="paper.id" :paper="paper" :language="printedIn" /><TableCardPaper
        :language="printedIn"
      />
    </div>
  </StorePage>
</template>

<style scoped>
.papers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  gap: 0.75rem;
}
</style>
