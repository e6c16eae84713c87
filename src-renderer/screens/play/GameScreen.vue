<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Problem } from '@shared/text/problem'
import { call, useReply } from '../../base/api'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import PracticeStage from './PracticeStage.vue'

const { id } = defineProps<{ id: string }>()
const problem = shallowRef<Problem>()
const opened = useReply(
  () => id,
  (id, signal) => call('practice.view', { id }, signal),
  problem,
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
