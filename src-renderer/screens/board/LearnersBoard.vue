<script setup lang="ts">
import { handedOver } from '../../stage/to-board'
import { useBoard } from './board'
import BoardStage from './BoardStage.vue'

const { learner } = defineProps<{ learner: number }>()
const state = useBoard(learner)

const { board, from } = handedOver
handedOver.board = handedOver.from = undefined
void (board ? state.change(() => board, { page: 'table', open: false }) : state.refresh())
</script>

<template>
  <BoardStage v-if="state.shown.value" :state="state" :shown="state.shown.value" :from="from" />
</template>
