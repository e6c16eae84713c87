<script setup lang="ts">
// A tapped card's rule, and what became of it in this round. It floats beside the table, or under it in portrait.
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { cardWords } from '@shared/words/names'
import { isHidden, isPlant } from '@shared/game/cards'
import type { Options } from '@shared/game/options'
import { narrate } from '@shared/words/narration'
import { RULEBOOK } from '@shared/words/rulebook'
import { CARD_PAGES, pageOf } from '@shared/words/rulebook/card-pages'
import { playerWords, type Player } from '@shared/game/seats'
import { storyOf } from '@shared/game/timeline'
import { en, say, zh } from '@shared/text/text'
import { language, t } from '../base/language'
import { useShortcuts } from '../base/shortcuts'
import type { Story } from './card-story'
import CardImage from '../table/CardImage.vue'
import IconButton from '../base/ui/IconButton.vue'
import RuleLine from './RuleLine.vue'

const {
  story,
  players,
  upTo = Infinity,
} = defineProps<{
  story: Story
  players: readonly Player[]
  options?: Options
  /** The last moment that may be told, where later ones would give something away. */
  upTo?: number
}>()

useShortcuts([{ keys: ['Escape'], label: say('Close the card’s story', '關閉卡片的故事'), run: () => story.dismiss() }])

const told = computed(() => {
  if (!story.asked.value) return undefined
  const { card, askedAt } = story.asked.value
  const owner = isPlant(card) ? undefined : players[card.owner]
  const name = isHidden(card) ? say('hidden card', '暗牌') : cardWords(card)
  const moments = story.playback?.moments.value.slice(0, upTo + 1) ?? []
  const places = moments[askedAt] ? storyOf(moments, askedAt, card.key) : []
  return {
    card,
    owner,
    title: owner ? say(en`${playerWords(owner)}’s ${name}`, zh`${playerWords(owner)}的${name}`) : name,
    page: isHidden(card) ? undefined : CARD_PAGES[pageOf(card)],
    lines: places.map((at) => ({ at, ...moments[at] })),
  }
})
</script>

<template>
  <section v-if="told" class="story panel" :aria-label="t(told.title)" data-testid="story">
    <header>
      <CardImage class="picture" :card="told.card" :colour="told.owner?.colour" :language="language" />
      <div aria-live="polite">
        <h2>{{ t(told.title) }}</h2>
        <p>{{ told.page ? t(told.page.about) : t('This card is still a secret.', '這張牌現在還是祕密。') }}</p>
      </div>
      <IconButton :icon="X" :label="t('Close', '關閉')" @click="story.dismiss()" />
    </header>
    <RuleLine v-if="told.page" class="rule" :clauses="told.page.clauses.slice(0, 1)" :options="options" quoted />
    <template v-if="told.lines.length > 0">
      <h3>{{ t(`Its story in round ${told.lines[0].frame.round}`, `第 ${told.lines[0].frame.round} 回合的故事`) }}</h3>
      <ol>
        <li v-for="{ at, step } in told.lines" :key="at">
          <button
            type="button"
            :aria-current="at === story.playback?.cursor.value || undefined"
            @click="story.playback?.goTo(at)"
          >
            <strong>{{ t(RULEBOOK[step.rules[0]].title) }}</strong>
            {{ t(narrate(step, players)) }}
          </button>
        </li>
      </ol>
    </template>
    <p v-else-if="told.page" class="fine-print">
      {{ t('Nothing has happened to it in this round so far.', '這回合到目前為止，這張牌還沒有動靜。') }}
    </p>
    <footer v-if="$slots.default"><slot :card="told.card" /></footer>
  </section>
</template>

<style scoped>
.story {
  position: fixed;
  z-index: 2;
  inset: 3.5rem 0.6rem auto auto;
  width: min(20.5rem, 42vw);
  max-height: calc(100vh - 4.1rem);
  overflow-y: auto;
  border-color: var(--edge);
  box-shadow: 0 0.4rem 1.6rem var(--shade);
}
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0.6rem;
  align-items: start;
  padding: 0.6rem 0.3rem 0.6rem 0.7rem;
  background: var(--leaf-wash);
  font-size: 0.9rem;
  line-height: 1.3;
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
.rule {
  --rule-lines: none;
}
h3 {
  padding: 0.6rem 0.8rem 0.1rem;
  color: var(--soft-ink);
  font-size: 0.85rem;
}
li button {
  width: 100%;
  padding: 0.4rem 0.7rem 0.4rem 0.5rem;
  border-left: 0.3rem solid transparent;
  outline-offset: -3px;
  font-size: 0.92rem;
  line-height: 1.3;
  text-align: left;
  overflow-wrap: anywhere;
}
li button:hover {
  background: var(--hover);
}
li button[aria-current] {
  border-left-color: var(--leaf);
  background: var(--leaf-wash);
}
strong {
  display: block;
  color: var(--leaf-ink);
  font-size: 0.82rem;
}
.fine-print,
footer {
  padding: 0.6rem 0.8rem;
}
@container window (orientation: portrait) {
  .story {
    inset: auto 0.3rem 0.3rem;
    width: auto;
    max-height: 42vh;
  }
}
</style>
