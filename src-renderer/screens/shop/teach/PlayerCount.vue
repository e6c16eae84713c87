<script setup lang="ts">
import { PLANTS_NEEDED } from '@shared/game/seats'
import { t } from '../../../base/language'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import { usePresentation } from './presentation'

const CHOICES = Object.keys(PLANTS_NEEDED).map((count) => ({ value: Number(count), label: count }))
const presentation = usePresentation()
</script>

<template>
  <SegmentedChoice
    v-model="presentation.players"
    :choices="CHOICES"
    :label="t('Players', '人數')"
    data-testid="players"
  />
</template>
