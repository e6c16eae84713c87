<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { cardWords } from '@shared/words/names'
import { isHidden, isPlant, type Card } from '@shared/game/cards'
import { narrate } from '@shared/words/narration'
import { RULEBOOK } from '@shared/words/rulebook'
import { playerWords, type Player } from '@shared/game/seats'
import { storyOf } from '@shared/game/timeline'
import { en, say, zh } from '@shared/text/text'
import { language, t } from '../base/language'
import { useShortcuts } from '../base/shortcuts'
import type { Playback } from './playback'
import CardImage from '../table/CardImage.vue'
import IconButton from '../base/ui/IconButton.vue'

/** `askedAt` is the moment at which the card was clicked. The story stays that round's while its lines are visited. */
const { card, askedAt, playback, players } = defineProps<{
  card: Card
  askedAt: number
  playback: Playback
  players: readonly Player[]
}>()
const emit = defineEmits<{ close: [] }>()

useShortcuts([{ keys: ['Escape'], label: say('Close the card’s story', '關閉卡片的故事'), run: () => emit('close') }])

const owner = computed(() => (isPlant(card) ? undefined : players[card.owner]))
const title = computed(() => {
  const name = isHidden(card) ? say('hidden card', '暗牌') : cardWords(card)
  return owner.value ? say(en`${playerWords(owner.value)}’s ${name}`, zh`${playerWords(owner.value)}的${name}`) : name
})
const lines = computed(() =>
  storyOf(playback.moments.value, askedAt, card.key).map((at) => ({ at, ...playback.moments.value[at] })),
)
const round = computed(() => (lines.value[0] ?? playback.moments.value[askedAt])?.frame.round)
const nothingToTell = computed(() => {
  if (isHidden(card)) return say('This card is still a secret.', '這張牌現在還是祕密。')
  return isPlant(card)
    ? say('Nobody takes it this round, so it stays on the table.', '這回合沒有動物拿走它，所以會留在桌上。')
    : say('It is still in hand. Step on to see when it is played.', '這張牌還在手上。往後看看什麼時候會出場。')
})
</script>

<template>
  <section class="story" :aria-label="t(title)" data-testid="story">
    <header>
      <CardImage class="picture" :card="card" :colour="owner?.colour" :language="language" />
      <div>
        <h2>{{ t(title) }}</h2>
        <p class="fine-print">{{ t(`Its story in round ${round}`, `第 ${round} 回合的故事`) }}</p>
      </div>
      <IconButton :icon="X" :label="t('Close', '關閉')" @click="emit('close')" />
    </header>
    <ol v-if="lines.length > 0">
      <li v-for="{ at, step } in lines" :key="at">
        <button type="button" :aria-current="at === playback.index.value || undefined" @click="playback.goTo(at)">
          <strong>{{ t(RULEBOOK[step.rules[0]].title) }}</strong>
          {{ t(narrate(step, players)) }}
        </button>
      </li>
    </ol>
    <p v-else class="empty">{{ t(nothingToTell) }}</p>
  </section>
</template>

<style scoped>
.story {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0.7rem;
  align-items: center;
  padding: 0.6rem 0.5rem 0.6rem 0.8rem;
  background: var(--leaf-wash);
}
.picture {
  width: 3.2rem;
}
h2 {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
h2::first-letter {
  text-transform: uppercase;
}
ol {
  overflow-y: auto;
}
li button {
  width: 100%;
  padding: 0.5rem 0.7rem 0.5rem 0.5rem;
  border-left: 0.3rem solid transparent;
  outline-offset: -3px;
  font-size: 0.92rem;
  text-align: left;
  overflow-wrap: anywhere;
}
li button:hover {
  background: var(--hover);
}
li button[aria-current] {
  border-left-color: var(--caution);
  background: var(--sun-wash);
}
strong {
  display: block;
  color: var(--leaf-ink);
  font-size: 0.82rem;
}
.empty {
  padding: 0.8rem;
}
</style>
