<script setup lang="ts">
import { shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Problem } from '@shared/text/problem'
import { call, useReply } from '../../base/api'
import { t } from '../../base/language'
import GameEntry from './GameEntry.vue'

const route = useRoute()
const failure = shallowRef<Problem>()
const round = () => Math.trunc(Number(route.query.round)) || undefined
const first = useReply(
  () => route.params.id,
  (id, signal) => (typeof id === 'string' ? call('entry.view', { id, round: round() }, signal) : undefined),
  failure,
)
</script>

<template>
  <GameEntry v-if="first" :key="first.id" :first="first" />
  <div v-else-if="failure" class="page stack">
    <h1>{{ t('This game cannot be edited', '無法修改這場牌局') }}</h1>
    <p role="alert">{{ t(failure.text) }}</p>
    <RouterLink to="/games">{{ t('Back to the games', '回到牌局列表') }}</RouterLink>
  </div>
</template>
