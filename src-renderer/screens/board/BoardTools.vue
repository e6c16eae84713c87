<script setup lang="ts">
import { Check, Eraser, Redo2, Save, Swords, Undo2 } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { BOT_NAMES, BOT_WORDS, type BotName } from '@shared/game/bots'
import { blankBoard } from '@shared/record/board'
import { isBlank } from '@shared/record/sheet'
import { say } from '@shared/text/text'
import { call } from '../../base/api'
import { t } from '../../base/language'
import { practiceLink, watchLink } from '../../base/links'
import { useShortcuts } from '../../base/shortcuts'
import IconButton from '../../base/ui/IconButton.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'
import FormDialog from '../../stage/sheet/FormDialog.vue'
import type { BoardState, Shown } from './board'

const { state, shown } = defineProps<{ state: BoardState; shown: Shown }>()
const { page } = state
const router = useRouter()

const PAGES = [
  { value: 'table', key: 't', label: say('Table', '牌桌') },
  { value: 'cards', key: 'c', label: say('Set up', '擺牌') },
  { value: 'text', key: 'p', label: say('Text', '文字') },
] as const
const [UNDO, REDO] = [say('Undo', '復原'), say('Redo', '重做')]
useShortcuts([
  ...PAGES.map(({ value, key, label }) => ({ keys: [key], label, run: () => (page.value = value) })),
  { keys: ['Ctrl+z'], label: UNDO, repeats: true, run: state.undo },
  { keys: ['Ctrl+y', 'Ctrl+Shift+z'], label: REDO, repeats: true, run: state.redo },
])

const isUsable = computed(() => !shown.view.fault && !isBlank(shown.board.sheet))
const clear = () => state.change(({ details }) => blankBoard(details.players), { page: 'cards' })

/** Past the end of any one round, so the game opens where the board stands. */
const LAST_STEP = 999
const saved = shallowRef<{ id: string; as: string }>()
const savedId = computed(() => saved.value?.as === JSON.stringify(shown.board) && saved.value.id)
async function save(): Promise<void> {
  const { board } = shown
  saved.value = { ...(await call('board.save', { board })), as: JSON.stringify(board) }
}

const choosing = ref(false)
const bot = ref<BotName>('strong')
async function playOn(): Promise<void> {
  const { id } = await call('board.playOn', { board: shown.board, open: shown.open, bot: bot.value })
  await router.push(practiceLink(id))
}
</script>

<template>
  <div class="row tools">
    <SegmentedChoice
      v-model="page"
      :label="t('Show', '顯示')"
      :choices="PAGES.map(({ value, label }) => ({ value, label: t(label) }))"
      data-testid="board-page"
    />
    <div class="inline edits">
      <IconButton
        data-repeats
        :icon="Undo2"
        :label="t(UNDO)"
        :disabled="!state.canUndo.value"
        data-testid="undo"
        @click="state.undo"
      />
      <IconButton
        data-repeats
        :icon="Redo2"
        :label="t(REDO)"
        :disabled="!state.canRedo.value"
        data-testid="redo"
        @click="state.redo"
      />
      <IconButton :icon="Eraser" :label="t('Clear the board', '清空分析盤')" data-testid="clear-board" @click="clear" />
    </div>
    <RouterLink v-if="savedId" class="button" :to="watchLink(savedId, { at: LAST_STEP })" data-testid="saved">
      <Check /> {{ t('Saved: open', '已儲存，去看看') }}
    </RouterLink>
    <button v-else type="button" class="button" :disabled="!isUsable" data-testid="save" @click="save">
      <Save /> {{ t('Save to the library', '存成牌局') }}
    </button>
    <button type="button" class="button" :disabled="!isUsable" data-testid="play-on" @click="choosing = true">
      <Swords /> {{ t('Play on from here', '從這裡接著玩') }}
    </button>
    <FormDialog
      v-if="choosing"
      :title="t('Play on from here', '從這裡接著玩')"
      :action="t('Play', '開始')"
      :save="playOn"
      @close="choosing = false"
    >
      <p>
        {{
          t(
            'You take the seat whose turn it is, and bots take the others. Cards that are not known are dealt.',
            '你接手輪到的座位，其他座位交給電腦。不知道的牌由程式來發。',
          )
        }}
      </p>
      <label v-for="name in BOT_NAMES" :key="name" class="inline">
        <input v-model="bot" type="radio" name="bot" :value="name" />
        <span
          ><strong>{{ t(BOT_WORDS[name].name) }}</strong>
          <span class="fine-print">{{ t(BOT_WORDS[name].about) }}</span></span
        >
      </label>
    </FormDialog>
  </div>
</template>

<style scoped>
.edits {
  gap: 0;
  margin-right: auto;
}
</style>
