<script setup lang="ts">
import { PencilLine } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef } from 'vue'
import { MAX_ROUND_LINE } from '@shared/api/entry'
import type { Amendment } from '@shared/settings/card-amendment'
import type { CardSet } from '@shared/game/card-set'
import { cardsMatching, spellingOf, type Among } from '@shared/words/card-spelling'
import { asProblem, Problem } from '@shared/text/problem'
import type { Colour } from '@shared/game/seats'
import { en, say, zh, type Text } from '@shared/text/text'
import { t } from '../../base/language'
import AmendDialog from './AmendDialog.vue'
import { cardRows, readTyped } from './card-rows'
import CardButton from './CardButton.vue'

const props = defineProps<{
  cards: CardSet
  among: Among
  /** The names of the cards that can be picked. The others keep their place, dimmed. */
  possible: readonly string[]
  colour?: Colour
  /** With `among` as `any`: how a short spelling such as `b3` is read. */
  expected?: Among
  /** The cards that the game already holds, which an amendment avoids. By default, all that are not possible. */
  entered?: readonly string[]
  // Listeners, declared as props so that they can be awaited: several cards may be typed at once.
  onPick: (name: string) => unknown
  onAmend?: (amendment: Amendment) => unknown
  /** Takes over a typed line whole, as a round. What it throws is shown, and the line is kept. */
  onLine?: (line: string) => Promise<unknown>
}>()

const rows = computed(() => cardRows(props.cards, props.among))
const amending = ref(false)
const typed = defineModel<string>('typed', { default: '' })
const fault = shallowRef<Text>()
const matching = computed(() => (typed.value.trim() ? cardsMatching(typed.value, props.cards, props.among) : []))

const example = computed(() => {
  if (props.onLine) return t('or type the round: g3 b2 n1 b7 cub e8 t4', '或整回合打一行：草3 蕉2 核1 牛7 幼 象8 虎4')
  return (props.expected ?? props.among) === 'plant'
    ? t('or type: g3 b2 nut 1', '或輸入：草3 香蕉2')
    : t('or type: b7 cub', '或輸入：水牛7 幼幼')
})

// Lines can be typed faster than their cards are taken. From the first that fails, they go back into the box.
const waiting: string[] = []

async function pickWaiting(): Promise<void> {
  while (waiting.length > 0) {
    const expected = props.expected ?? props.among
    const fitting = cardsMatching(waiting[0], props.cards, expected).filter((name) => props.possible.includes(name))
    if (props.onLine && fitting.length !== 1) {
      await props.onLine(waiting[0])
      await nextTick()
      waiting.shift()
      continue
    }
    const names = fitting.length === 1 ? fitting : readTyped(waiting[0], props.cards, props.among, expected)
    for (const [index, name] of names.entries()) {
      const rest = names.slice(index).map((card) => spellingOf(card, props.cards))
      waiting[0] = rest.map((card) => t(card)).join(', ')
      if (!props.possible.includes(name)) {
        throw new Problem('impossible-card', say(en`${rest[0]} is not possible here`, zh`這裡不可能是${rest[0]}`))
      }
      await props.onPick(name)
      await nextTick()
    }
    waiting.shift()
  }
}

async function submit(): Promise<void> {
  if (!typed.value.trim()) return
  const isFirst = waiting.push(typed.value) === 1
  typed.value = ''
  fault.value = undefined
  if (!isFirst) return
  await pickWaiting().catch(async (error: unknown) => {
    // A parent that keeps the text has emptied the box by then.
    await nextTick()
    fault.value = asProblem(error).text
    typed.value = [...waiting.splice(0), typed.value].filter(Boolean).join(', ')
  })
}

async function amend(amendment: Amendment): Promise<void> {
  amending.value = false
  fault.value = undefined
  await props.onAmend?.(amendment)
}
</script>

<template>
  <div class="picker stack" data-testid="picker">
    <form class="row" @submit.prevent="submit">
      <div class="prompt"><slot /></div>
      <input
        v-model="typed"
        :aria-label="t('Type cards, then press Enter', '輸入牌名後按 Enter')"
        :aria-invalid="Boolean(fault)"
        :placeholder="example"
        autocomplete="off"
        spellcheck="false"
        :maxlength="MAX_ROUND_LINE"
        :class="{ wide: onLine }"
        data-testid="type-card"
        @input="fault = undefined"
      />
      <button v-if="onAmend" type="button" class="button quiet" data-testid="other-number" @click="amending = true">
        <PencilLine /> {{ t('My card has another number', '我的牌數字不一樣') }}
      </button>
    </form>
    <p v-if="fault" class="fault" role="alert">{{ t(fault) }}</p>
    <div v-for="(groups, row) in rows" :key="row" class="cards">
      <div v-for="(group, index) in groups" :key="index" class="group">
        <CardButton
          v-for="{ name, face } in group"
          :key="name"
          :face="face"
          :colour="colour"
          :label="name.includes('meat') ? t(spellingOf(name, cards)) : undefined"
          :class="{ passed: matching.length > 0 && !matching.includes(name) }"
          :disabled="!possible.includes(name)"
          :data-card="name"
          @click="((fault = undefined), onPick(name))"
        />
      </div>
    </div>
    <AmendDialog
      v-if="amending"
      v-bind="{ cards, among, possible, colour, entered }"
      @amend="amend"
      @close="amending = false"
    />
  </div>
</template>

<style scoped>
.picker {
  gap: 0.55rem;
}
.prompt {
  flex: 1 1 12rem;
  font-weight: 700;
}
input {
  width: 11rem;
}
.wide {
  flex: 1.6 1 14rem;
}
.button {
  min-height: 2.75rem;
  padding-inline: 0.6rem;
}
.fault {
  color: var(--danger);
  font-weight: 700;
}
.cards,
.group {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem 0.7rem;
}
.group {
  gap: 0.2rem;
}
.passed:not(:disabled) {
  opacity: 0.5;
}
/* On a phone the cards are taller than the screen, so the question stays in sight above them. */
@container window (width < 30rem) {
  form.row {
    display: contents;
  }
  .prompt {
    position: sticky;
    top: 0;
    z-index: 1;
    flex: none;
    padding-block: 0.4rem;
    background: var(--paper);
  }
  form > :is(input, .button) {
    flex: none;
    width: 100%;
  }
}
</style>
