<script setup lang="ts">
import { call, useReply } from '../../base/api'
import LearnersBoard from './LearnersBoard.vue'

const learner = useReply(
  () => null,
  async () => (await call('learn.overview', {})).current,
)
</script>

<template>
  <LearnersBoard v-if="learner !== undefined" :learner="learner" />
</template>
