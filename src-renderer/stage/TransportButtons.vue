<script setup lang="ts">
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
} from '@lucide/vue'
import { say } from '@shared/text/text'
import { t } from '../base/language'
import { useShortcuts } from '../base/shortcuts'
import type { Playback } from './playback'
import IconButton from '../base/ui/IconButton.vue'

/** `brief` leaves out the jumps by round, for a single round. */
const { playback, brief } = defineProps<{ playback: Playback; brief?: boolean }>()

const moves = [
  {
    id: 'start',
    keys: ['Home'],
    icon: ChevronFirst,
    label: say('Start', '最前面'),
    run: () => playback.goTo(0, 'snap'),
  },
  {
    id: 'previous-round',
    keys: ['PageUp'],
    icon: ChevronsLeft,
    label: say('Previous round', '上一回合'),
    run: () => playback.jumpRound(-1),
  },
  {
    id: 'back',
    keys: ['ArrowLeft'],
    icon: ChevronLeft,
    label: say('Step back', '上一步'),
    run: () => playback.step(-1),
  },
  { id: 'play', keys: ['Space'], icon: Play, label: say('Play or pause', '播放或暫停'), run: () => playback.toggle() },
  {
    id: 'forward',
    keys: ['ArrowRight'],
    icon: ChevronRight,
    label: say('Step forward', '下一步'),
    run: () => playback.step(1),
  },
  {
    id: 'next-round',
    keys: ['PageDown'],
    icon: ChevronsRight,
    label: say('Next round', '下一回合'),
    run: () => playback.jumpRound(1),
  },
  {
    id: 'end',
    keys: ['End'],
    icon: ChevronLast,
    label: say('End', '最後面'),
    run: () => playback.goTo(playback.last.value, 'snap'),
  },
].filter(({ id }) => !brief || !id.endsWith('round'))

useShortcuts(moves.map((move) => ({ ...move, repeats: move.id !== 'play' })))
</script>

<template>
  <div class="transport" role="group" :aria-label="t('Playback', '播放控制')">
    <IconButton
      v-for="{ id, icon, label, run } in moves"
      :key="id"
      :class="id"
      :icon="id === 'play' && playback.playing.value ? Pause : icon"
      :label="t(label)"
      :data-repeats="id === 'play' ? undefined : ''"
      :data-testid="`transport-${id}`"
      @click="run"
    />
  </div>
</template>

<style scoped>
.transport {
  display: flex;
  align-items: center;
  justify-content: center;
}
.icon-button {
  width: 2rem;
  height: 2rem;
  font-size: 1.1rem;
}
.play {
  width: 2.5rem;
  height: 2.5rem;
  margin: 0 0.15rem;
  background-color: var(--leaf);
  color: var(--on-leaf);
  font-size: 1rem;
}
.play :deep(svg) {
  fill: currentColor;
}
</style>
