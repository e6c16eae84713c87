<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { cardWords } from '@shared/words/names'
import { HAND_SIZE } from '@shared/game/moves'
import { distinctAnswers, sameMove, type LegalAnswer, type Question } from '@shared/game/question'
import type { Options } from '@shared/game/options'
import { en, say, zh, type Text } from '@shared/text/text'
import { t } from '../base/language'
import { useShortcuts } from '../base/shortcuts'
import type { Answering } from './answering'
import RuleLine from './RuleLine.vue'
import SeatMark from '../table/SeatMark.vue'
import IconButton from '../base/ui/IconButton.vue'

const { answering, question } = defineProps<{ answering: Answering; question: Question; options?: Options }>()

const NUMBER_KEYS = [...'123456789']

interface Choice {
  key: string
  words: Text
  brief?: LegalAnswer['brief']
  chosen?: boolean
  suggested?: boolean
}

const choices = computed((): Choice[] => {
  const { up, down } = answering.cards.value
  const { hand, suggested } = question
  if (question.kind === 'play')
    return hand.map((card) => ({
      key: card.key,
      words: cardWords(card),
      chosen: card.key === up?.key || card.key === down?.key,
    }))
  return distinctAnswers(question).map(({ keys: [key], words, brief, move }) => ({
    key,
    words,
    brief,
    suggested: suggested && sameMove(move, suggested.move),
  }))
})

const instruction = computed((): Text => {
  const { up, down } = answering.cards.value
  if (answering.ready.value) return answering.ready.value.words
  if (up)
    return say(en`${cardWords(up)} goes face up. Now the face-down card.`, zh`明牌是${cardWords(up)}。再挑一張暗牌。`)
  if (down)
    return say(
      en`${cardWords(down)} goes face down. Now the face-up card.`,
      zh`暗牌是${cardWords(down)}。再挑一張明牌。`,
    )
  return question.prompt
})

function pickNumber(number: string): void {
  const choice = choices.value.at(NUMBER_KEYS.indexOf(number))
  if (choice) answering.pick(choice.key)
}

// Left on a card or a button, the focus would make Enter press that again.
const focused = (selector: string) => document.activeElement?.closest<HTMLElement>(selector)
const CARDS = '[data-zone], [data-choice]'
const bar = useTemplateRef('bar')
watch(
  [bar, () => question, answering.ready],
  () => {
    // A card that has just been moved has lost the focus for the moment, and would be given it back.
    const isOnButton = focused('button') || document.activeElement === document.body
    const isStale = answering.ready.value ? isOnButton : question.kind !== 'play' && focused(CARDS)
    if (isStale) bar.value?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)

// In a small window, what was pressed may have been some way down from the question.
watch([bar, () => question], () => bar.value?.querySelector('p')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})

// Somebody who tabs through the cards keeps their place after a refusal.
watch(
  answering.refused,
  () => focused(CARDS)?.matches(':focus-visible') === false && bar.value?.focus({ preventScroll: true }),
)
onBeforeUnmount(() => focused(CARDS)?.blur())

useShortcuts([
  { keys: NUMBER_KEYS, label: say('Pick a card by its number', '依編號挑牌'), run: pickNumber },
  {
    keys: ['Enter'],
    label: say('Play the two cards, or take the usual choice', '出牌，或採用預設的選擇'),
    run: () => answering.confirm(),
  },
  { keys: ['x'], label: say('Swap face up and face down', '明牌、暗牌對調'), run: () => answering.swap() },
  { keys: ['Backspace'], label: say('Pick a card back up', '把牌收回手上'), run: () => answering.lift() },
])
</script>

<template>
  <div
    ref="bar"
    tabindex="-1"
    class="prompt panel row"
    data-testid="prompt"
    :data-kind="question.kind"
    :data-seat="question.seat"
  >
    <div class="ask">
      <p v-if="answering.refused.value" class="refusal" role="alert" data-testid="refusal">
        {{ t(answering.refused.value.text) }}
      </p>
      <p v-else aria-live="polite">{{ t(instruction) }}</p>
      <div v-if="$slots.choices" class="choices"><slot name="choices" /></div>
      <div
        v-else
        :class="['choices', { many: choices.length > HAND_SIZE }]"
        role="group"
        :aria-label="t('Choices', '可以選的做法')"
      >
        <button
          v-for="({ key, words, brief, chosen, suggested }, i) in choices"
          :key="key"
          type="button"
          :class="['button', 'small', { suggested }]"
          :aria-pressed="chosen"
          :aria-keyshortcuts="NUMBER_KEYS[i]"
          :aria-label="t(words)"
          :title="brief && t(words)"
          :data-choice="key"
          @mousedown.prevent
          @click="answering.pick(key)"
        >
          <kbd v-if="i < NUMBER_KEYS.length" :data-hint="NUMBER_KEYS[i]" />
          <SeatMark v-if="brief" class="mark" :colour="brief.colour" />
          {{ t(brief?.words ?? words) }}
          <span v-if="suggested" class="fine-print" data-hint="Enter" />
        </button>
      </div>
    </div>
    <template v-if="question.kind === 'play'">
      <IconButton
        :icon="ArrowLeftRight"
        :label="t('Swap face up and face down (X)', '明牌、暗牌對調（X）')"
        :disabled="!answering.cards.value.up && !answering.cards.value.down"
        data-testid="swap"
        @mousedown.prevent
        @click="answering.swap()"
      />
      <button
        type="button"
        class="button primary"
        :disabled="!answering.ready.value"
        :title="t('Play these cards (Enter)', '出這兩張牌（Enter）')"
        data-testid="confirm"
        @click="answering.confirm()"
      >
        {{ t('Play', '出牌') }}
      </button>
    </template>
    <slot />
    <RuleLine class="rule" :clauses="[(answering.refused.value ?? question).clause]" :options="options" quoted />
  </div>
</template>

<style scoped>
/* As tall as the caption whose place it takes, so that the table keeps its size unless the choices need more room. */
.prompt {
  gap: 0 0.4rem;
  align-content: space-between;
  min-height: var(--caption-height);
  padding: 0.2rem 0.6rem 0 0.9rem;
  overflow: hidden;
  border-color: var(--caution);
  outline: none;
  background: var(--card);
  box-shadow: 0 0 0 1px var(--caution);
}
.rule {
  flex: 1 1 100%;
  min-width: 0;
  margin: 0 -0.6rem 0 -0.9rem;
  --rule-lines: 1;
}
.prompt > .button {
  flex: none;
}
.ask {
  /* With no width of its own, it would share a line with the rule. */
  flex: 1 1 6rem;
  min-width: 0;
  max-height: 9rem;
  margin-left: -0.25rem;
  padding: 0.1rem 0.25rem 0.2rem;
  overflow-y: auto;
}
p {
  font-weight: 700;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
p::first-letter {
  text-transform: uppercase;
}
.refusal {
  color: var(--danger);
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.3rem;
  align-items: center;
  margin-top: 0.15rem;
}
.choices .button {
  gap: 0.3rem;
  min-height: 1.6rem;
  padding: 0 0.55rem 0 0.35rem;
  font-size: 0.85rem;
}
.choices kbd {
  padding: 0 0.3rem;
  border-width: 1px;
  font-size: 0.72rem;
}
/* A key is shown beside a choice, but is no part of its name. */
[data-hint]::before {
  content: attr(data-hint);
}
.mark {
  width: 0.85rem;
}
.many .button {
  gap: 0.15rem;
  padding: 0 0.3rem;
  font-size: 0.75rem;
}
.suggested {
  border-color: var(--leaf);
  box-shadow: 0 0 0 1px var(--leaf);
}
@container window (orientation: portrait) or (width < 60rem) or (height < 32rem) {
  .prompt {
    gap: 0.2rem 0.4rem;
    justify-content: end;
  }
  .ask {
    flex-basis: 100%;
    max-height: none;
  }
}
/* The hand is just above, and its buttons would push Play out of sight. */
@container window (orientation: portrait) {
  [data-kind='play'] .choices[role]:not(.many) {
    display: none;
  }
}
</style>
