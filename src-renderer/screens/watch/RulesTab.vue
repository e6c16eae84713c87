<script setup lang="ts">
import { computed } from 'vue'
import type { GameView } from '@shared/api/games'
import type { ClauseId } from '@shared/game/clauses'
import { RULEBOOK } from '@shared/words/rulebook'
import { en, say, zh } from '@shared/text/text'
import { notify } from '../../base/toasts'
import RulePanel from '../../stage/RulePanel.vue'
import { useWatch } from './store'

const { view } = defineProps<{ view: GameView }>()
const { playback } = useWatch()

const places = computed(() => {
  const found: Partial<Record<ClauseId, number[]>> = {}
  view.timeline.moments.forEach(({ step }, at) => step.rules.forEach((clause) => (found[clause] ??= []).push(at)))
  return found
})
const uses = computed(() => Object.fromEntries(Object.entries(places.value).map(([id, all]) => [id, all.length])))

function goToNextUse(clause: ClauseId): void {
  const all = places.value[clause]
  const { title } = RULEBOOK[clause]
  if (all) playback.goTo(all.find((at) => at > playback.index.value) ?? all[0])
  else notify(say(en`“${title}” never came up in this game.`, zh`這場牌局沒有用到「${title}」。`))
}
</script>

<template>
  <RulePanel :lit="playback.moment.value?.step.rules" :options="view.options" :uses="uses" @pick="goToNextUse" />
</template>
