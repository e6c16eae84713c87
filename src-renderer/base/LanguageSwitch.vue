<script setup lang="ts">
import type { Language } from '@shared/text/text'
import SegmentedChoice from './ui/SegmentedChoice.vue'
import { language, t } from './language'
import { useSettings } from './settings'

const CHOICES: { value: Language; label: string }[] = [
  { value: 'zh-TW', label: '中文' },
  { value: 'en', label: 'EN' },
]
const settings = useSettings()
</script>

<template>
  <SegmentedChoice
    class="languages"
    :model-value="language"
    :choices="CHOICES"
    :label="t('Language', '語言')"
    data-testid="language"
    @update:model-value="settings.change({ language: $event })"
  />
</template>

<style scoped>
.languages {
  margin-left: 0.4rem;
}
</style>
