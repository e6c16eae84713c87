<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { playerWords, type Player, type Viewer } from '@shared/game/seats'
import { say } from '@shared/text/text'
import { t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import { useWatch } from './store'
import SeatMark from '../../table/SeatMark.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'

const NO_HANDS = say('No hands', '不看手牌')

const { players } = defineProps<{ players: readonly Player[] }>()
const game = useWatch()

const choices = computed((): { value: Viewer; label: string; title?: string }[] => [
  { value: 'all', label: t('All hands', '全部手牌') },
  ...players.map((player, seat) => {
    const name = t(playerWords(player))
    return { value: seat, label: name, title: t(`Watch as ${name}`, `只看${name}的手牌`) }
  }),
  // People who share a screen start from nobody's seat.
  ...(game.viewer === 'public' ? [{ value: game.viewer, label: t(NO_HANDS), title: t(NO_HANDS) }] : []),
])

function cycle(): Promise<void> {
  const values = choices.value.map(({ value }) => value)
  return game.watchAs(values[(values.indexOf(game.viewer) + 1) % values.length])
}

useShortcuts([{ keys: ['h'], label: say('Whose hand to see', '切換要看誰的手牌'), run: cycle }])
</script>

<template>
  <SegmentedChoice
    class="hands"
    :model-value="game.viewer"
    :choices="choices"
    :label="t('Whose hand to see', '要看誰的手牌')"
    data-testid="hands"
    @update:model-value="game.watchAs"
  >
    <template #default="{ choice }">
      <SeatMark v-if="typeof choice.value === 'number'" class="mark" :colour="players[choice.value].colour" />
      <EyeOff v-else-if="choice.value === 'public'" />
      <template v-else><Eye />{{ choice.label }}</template>
    </template>
  </SegmentedChoice>
</template>

<style scoped>
.hands :deep(button) {
  padding: 0 0.45rem;
}
.mark {
  width: 1.15rem;
}
</style>
