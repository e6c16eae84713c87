<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Problem } from '@shared/text/problem'
import { call, useReply } from '../../base/api'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import ExerciseRun from './ExerciseRun.vue'

// The questions that a game's author has marked.
const { id } = defineProps<{ id: string }>()
const failure = shallowRef<Problem>()
const lesson = useReply(
  () => id,
  (game, signal) => call('questions.lesson', { id: game }, signal),
  failure,
)
</script>

<template>
  <ExerciseRun v-if="lesson?.questions.length" :id="id" :key="id" :lesson="lesson" />
  <div v-else-if="lesson || failure" class="page stack">
    <h1>{{ lesson ? t(lesson.title) : t('Shared lessons', '分享的課程') }}</h1>
    <p role="alert">
      {{
        failure ? t(failure.text) : t('This game has no question that can be asked.', '這場牌局沒有可以作答的題目。')
      }}
    </p>
    <p>
      <RouterLink class="button primary" :to="lesson ? watchLink(id, { tab: 'questions' }) : '/learn'">{{
        lesson ? t('Open the game', '開啟牌局') : t('Back', '返回')
      }}</RouterLink>
    </p>
  </div>
</template>
