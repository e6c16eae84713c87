<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { PracticeView } from '@shared/api/practice-view'
import { asProblem, type Problem } from '@shared/text/problem'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import PracticeStage from './PracticeStage.vue'

const { id } = defineProps<{ id: string }>()
const opened = shallowRef<PracticeView>()
const problem = shallowRef<Problem>()

watch(
  () => id,
  async (_, __, onCleanup) => {
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    opened.value = problem.value = undefined
    try {
      opened.value = await call('practice.view', { id }, controller.signal)
    } catch (error) {
      if (!controller.signal.aborted) problem.value = asProblem(error)
    }
  },
  { immediate: true },
)
</script>

<template>
  <PracticeStage v-if="opened" :key="opened.id" :opened="opened" />
  <div v-else-if="problem" class="page stack">
    <h1>{{ t('This game cannot be continued', '無法繼續這場牌局') }}</h1>
    <p role="alert">{{ t(problem.text) }}</p>
    <div class="row">
      <RouterLink class="button primary" to="/play">{{ t('New game', '開新局') }}</RouterLink>
      <RouterLink v-if="['not-practice', 'cannot-continue'].includes(problem.code)" class="button" :to="watchLink(id)">
        {{ t('Watch it', '觀看牌局') }}
      </RouterLink>
    </div>
  </div>
</template>
