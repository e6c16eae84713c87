<script setup lang="ts">
// The one way in for a newcomer. It knows how far they have come.
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '../../base/language'
import { isFinished, THE_PATH, useProgress } from './store'

const progress = useProgress()

const link = computed(() => {
  const path = progress.value?.path
  if (!path?.finished.length) return { to: THE_PATH, label: t('Learn in ten minutes', '十分鐘學會') }
  if (isFinished(path)) return { to: '/learn', label: t('Keep learning', '繼續學習') }
  const [done, all] = [path.finished.length, path.lessons]
  return { to: THE_PATH, label: t(`Go on: ${done} of ${all} rounds done`, `繼續學：已完成 ${done}／${all} 回合`) }
})
</script>

<template>
  <RouterLink :to="link.to" class="button big" data-testid="start-learning"><Play />{{ link.label }}</RouterLink>
</template>
