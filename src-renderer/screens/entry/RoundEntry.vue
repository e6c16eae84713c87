<script setup lang="ts">
import { ArrowRight, ChartLine, Trash2 } from '@lucide/vue'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { z } from 'zod'
import { useDraft } from '../../base/drafts'
import ChoiceList from '../../stage/sheet/ChoiceList.vue'
import MisplayNote from '../../stage/sheet/MisplayNote.vue'
import ResultTable from '../../stage/sheet/ResultTable.vue'
import SheetCards from '../../stage/sheet/SheetCards.vue'
import SheetPicker from '../../stage/sheet/SheetPicker.vue'
import { roundWords } from '@shared/text/text'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import { keyName } from '../../base/shortcuts'
import IconButton from '../../base/ui/IconButton.vue'
import GapDialog from './GapDialog.vue'
import PreviousRound from './PreviousRound.vue'
import type { Entry } from './use-entry'

const { entry } = defineProps<{ entry: Entry }>()
const view = computed(() => entry.view.value)
const picking = computed(() => entry.editor.cursor.value !== undefined)
const root = useTemplateRef('root')
const regapping = ref(false)

const { hands } = entry
const line = useDraft(`entry-line:${view.value.id}`, z.string())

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

const focusOnward = () => root.value?.querySelector<HTMLElement>('[data-testid=type-card], .onward')?.focus()

// Somebody who types never has to leave the keys. On a touch screen the focus would raise a keyboard over the cards.
onMounted(() => matchMedia('(pointer: coarse)').matches || focusOnward())
watch(picking, async () => {
  const byKeyboard = root.value?.querySelector(':focus-visible')
  await nextTick()
  if (byKeyboard) focusOnward()
})

/** In an empty box there is no text to undo, so the keys go to the game. */
function undoFromBox(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLInputElement) || event.target.value !== '') return
  const run = { 'Ctrl+z': entry.undo, 'Ctrl+y': entry.redo, 'Ctrl+Shift+z': entry.redo }[keyName(event)]
  if (!run || event.target.closest('dialog')) return
  event.preventDefault()
  void run()
}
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
    <template v-if="picking">
      <SheetPicker
        class="picker"
        :editor="entry.editor"
        :typed="line ?? ''"
        :on-line="entry.type"
        @update:typed="line = $event || undefined"
        @keydown="undoFromBox"
      />
      <PreviousRound v-if="view.previous" :entry="entry" :reading="view.previous.reading" />
      <p v-else-if="view.rounds.length <= 1" class="fine-print typing">
        {{
          t(
            'To type a round: the plants, then each seat’s two cards from the leader on, and Enter. For a choice, set its seat off with slashes:',
            '用打字記一回合：先打植物，再從先出的人開始打每個人的兩張牌，最後按 Enter。要寫選擇，就用斜線把那位玩家隔開：',
          )
        }}
        <kbd>{{
          t('g3 g2 b2 n1 / b7 m2 takes g2 / e8 bat > red up', '草3 草2 蕉2 核1 / 牛7 猴2 吃草2 / 象8 蝙蝠>紅明')
        }}</kbd>
      </p>
    </template>
    <div v-else class="resolved">
      <div class="panel stack asked">
        <p class="fine-print" data-testid="about-choices">{{ aboutChoices }}</p>
        <ChoiceList :choices="view.reading.choices" :players="view.details.players" @choose="entry.editor.choose" />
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
        <RouterLink
          v-else
          class="button big primary onward"
          :to="watchLink(view.id, { tab: 'review' })"
          data-testid="finish"
        >
          <ChartLine /> {{ t('Review the game', '覆盤這場牌局') }}
        </RouterLink>
      </div>
    </div>
    <GapDialog v-if="regapping" :entry="entry" current @close="regapping = false" />
  </section>
</template>

<style scoped>
.round {
  --card-width: 2.8rem;
  gap: 0.3rem;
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
.round .picker {
  gap: 0.35rem;
  padding: 0.2rem 0.3rem;
}
.typing {
  padding: 0.3rem;
}
.typing kbd {
  display: block;
  width: fit-content;
  margin-top: 0.2rem;
  white-space: normal;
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
