<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { EntryView } from '@shared/api/entry'
import { asProblem } from '@shared/text/problem'
import type { Text } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import GameEntry from './GameEntry.vue'

const route = useRoute()
const first = shallowRef<EntryView>()
const failure = shallowRef<Text>()

watch(
  () => route.params.id,
  async (id, _, onCleanup) => {
    if (typeof id !== 'string') return
    const controller = new AbortController()
    onCleanup(() => controller.abort())
    first.value = failure.value = undefined
    const round = Math.trunc(Number(route.query.round)) || undefined
    try {
      first.value = await call('entry.view', { id, round }, controller.signal)
    } catch (error) {
      if (!controller.signal.aborted) failure.value = asProblem(error).text
    }
  },
  { immediate: true },
)
</script>

<template>
  <GameEntry v-if="first" :key="first.id" :first="first" />
  <div v-else-if="failure" class="page stack">
    <h1>{{ t('This game cannot be edited', '無法修改這場牌局') }}</h1>
    <p role="alert">{{ t(failure) }}</p>
    <RouterLink to="/games">{{ t('Back to the games', '回到牌局列表') }}</RouterLink>
  </div>
</template>
