<script setup lang="ts">
import type { Language } from '@shared/text/text'
import { t } from '../../../base/language'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import { usePresentation } from './presentation'

const CHOICES = [
  { value: 'zh-TW', label: '中文' },
  { value: 'en', label: 'English' },
  { value: 'zh-TW+en', label: '中文 + English' },
]
const presentation = usePresentation()
</script>

<template>
  <SegmentedChoice
    :model-value="presentation.languages.join('+')"
    :choices="CHOICES"
    :label="t('The customers’ language', '客人的語言')"
    data-testid="customer-languages"
    @update:model-value="presentation.chooseLanguages($event.split('+') as Language[])"
  />
</template>
