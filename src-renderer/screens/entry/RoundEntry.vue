<script setup lang="ts">
import { ArrowRight, Eye, Trash2 } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import ChoiceList from '../../stage/sheet/ChoiceList.vue'
import MisplayNote from '../../stage/sheet/MisplayNote.vue'
import ResultTable from '../../stage/sheet/ResultTable.vue'
import SheetCards from '../../stage/sheet/SheetCards.vue'
import SheetPicker from '../../stage/sheet/SheetPicker.vue'
import { roundWords } from '@shared/text/text'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import IconButton from '../../base/ui/IconButton.vue'
import GapDialog from './GapDialog.vue'
import type { Entry } from './use-entry'

const { entry } = defineProps<{ entry: Entry }>()
const view = computed(() => entry.view.value)
const picking = computed(() => entry.editor.cursor.value !== undefined)
const root = useTemplateRef('root')
const regapping = ref(false)

const hands = ref(false)
const knowsHands = computed(() => view.value.sheet.seats.some(({ hand }) => hand.length > 0))
watch(knowsHands, (known) => (hands.value ||= known), { immediate: true })

const aboutChoices = computed(() => {
  const { choices } = view.value.reading
  if (choices.length === 0) return t('Nobody had a choice to make.', '這回合沒有人需要做選擇。')
  return choices.every(({ chosen, usual }) => chosen === usual)
    ? t(
        'The usual choice is marked. Tap another where a player chose otherwise.',
        '已先選好最常見的選擇；當時不是這樣選的，點一下就能改。',
      )
    : t(
        'The choices are as entered, and not all are the usual one. Tap another to change it.',
        '選擇照先前記下的保留，其中有些不是最常見的選擇；點一下就能改。',
      )
})

// Somebody who types goes from the box to "Next round" and back without leaving the keys.
watch(picking, async () => {
  const byKeyboard = root.value?.querySelector(':focus-visible')
  await nextTick()
  if (byKeyboard) root.value?.querySelector<HTMLElement>('[data-testid=type-card], .onward')?.focus()
})
</script>

<template>
  <section ref="root" class="round stack" :aria-label="t(roundWords(view.reading.round))">
    <header class="row">
      <h2 data-testid="round">{{ t(roundWords(view.reading.round)) }}</h2>
      <button v-if="view.at < view.rounds.length" type="button" class="button quiet small" @click="regapping = true">
        {{ t('Change its number or leader…', '改回合數或起始玩家…') }}
      </button>
      <label class="row hands">
        <input v-model="hands" type="checkbox" data-testid="hands" />
        {{ t('Hands (optional)', '手牌（可不記）') }}
      </label>
      <IconButton
        :icon="Trash2"
        :label="t('Forget this round', '刪除這個回合')"
        :disabled="view.at === view.rounds.length"
        data-testid="remove-round"
        @click="entry.remove"
      />
    </header>
    <p v-if="view.reading.over" class="panel over" role="status">
      {{
        t(
          'The game ends before this round. The round is kept, in case you correct that.',
          '牌局在這個回合之前就結束了。這個回合會先保留，等你修正。',
        )
      }}
    </p>
    <SheetCards :editor="entry.editor" :hands="hands" />
    <SheetPicker v-if="picking" class="picker" :editor="entry.editor" />
    <div v-else class="resolved">
      <div class="panel stack asked">
        <p class="fine-print" data-testid="about-choices">{{ aboutChoices }}</p>
        <ChoiceList :editor="entry.editor" />
        <MisplayNote class="misplay" :editor="entry.editor" :options="view.details.options" />
      </div>
      <div class="panel result stack">
        <div class="outcome">
          <ResultTable
            :result="view.reading.misplay?.result ?? view.reading.result"
            :players="view.details.players"
            :totals="view.rounds[view.at]?.points !== undefined"
          />
        </div>
        <button
          v-if="entry.hasNext.value"
          type="button"
          class="button big primary onward"
          data-testid="next-round"
          @click="entry.next"
        >
          {{ t('Next round', '下一回合') }} <ArrowRight />
        </button>
        <RouterLink v-else class="button big primary onward" :to="watchLink(view.id)" data-testid="finish">
          <Eye /> {{ t('Watch the game', '觀看牌局') }}
        </RouterLink>
      </div>
    </div>
    <GapDialog v-if="regapping" :entry="entry" current @close="regapping = false" />
  </section>
</template>

<style scoped>
.round {
  gap: 0.45rem;
  overflow-y: auto;
}
header {
  padding-left: 0.3rem;
}
.hands {
  margin-left: auto;
}
.over {
  padding: 0.4rem 0.7rem;
  background: var(--danger-wash);
}
.picker {
  padding: 0.2rem 0.3rem;
}
.resolved {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21rem;
  gap: 0.45rem;
  min-height: 16rem;
}
.asked {
  gap: 0.3rem;
  padding: 0.5rem 0.7rem;
  overflow-y: auto;
}
.misplay {
  margin-top: auto;
}
.misplay.misplayed {
  order: -1;
  margin-top: 0;
}
.result {
  gap: 0.3rem;
  padding: 0.3rem 0.7rem 0.6rem;
}
.outcome {
  position: relative;
  flex: 1;
  overflow-y: auto;
}
@media (max-width: 1000px) {
  .resolved {
    flex: none;
    grid-template: auto auto / minmax(0, 1fr);
  }
}
</style>
