<script setup lang="ts">
import { SPEEDS } from '@shared/settings/settings'
import { t } from '../base/language'
import { useSettings } from '../base/settings'
import SegmentedChoice from '../base/ui/SegmentedChoice.vue'

const settings = useSettings()
const choices = SPEEDS.map((value) => ({ value, label: `${value === 0.5 ? '½' : value}×` }))
</script>

<template>
  <SegmentedChoice
    :model-value="settings.speed"
    :choices="choices"
    :label="t('Speed', '速度')"
    data-testid="speed"
    @update:model-value="settings.change({ speed: $event })"
  />
</template>
