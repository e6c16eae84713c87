<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import type { GameView } from '@shared/api/games'
import type { Asked } from '@shared/api/study'
import type { Amendment } from '@shared/settings/card-amendment'
import { say } from '@shared/text/text'
import { call } from '../../../base/api'
import { useKiosk } from '../../../base/kiosk'
import { t } from '../../../base/language'
import { useShortcuts } from '../../../base/shortcuts'
import { useWatch } from '../store'
import { useWhatIf } from './store'
import CardPicker from '../../../stage/pickers/CardPicker.vue'
import PromptBar from '../../../stage/PromptBar.vue'
import IconButton from '../../../base/ui/IconButton.vue'
import ModalDialog from '../../../base/ui/ModalDialog.vue'

const { asked, view } = defineProps<{ asked: Asked & { after: number }; view: GameView }>()
const game = useWatch()
const kiosk = useKiosk()
const whatIf = useWhatIf()
const { answering } = whatIf
const picking = ref(false)

const STOP = say('Stop playing on', '不走了')
useShortcuts([{ keys: ['Escape'], label: STOP, run: whatIf.stop }])

function pickByName(name: string): void {
  const drafted = Object.values(answering.cards.value).map((card) => card?.key)
  const card = asked.unknownHand?.possible.find((card) => card.name === name && !drafted.includes(card.key))
  if (card) answering.pick(card.key)
  if (answering.ready.value || answering.refused.value) picking.value = false
}

async function amend(amendment: Amendment): Promise<void> {
  const { after } = asked
  const { name } = await call('cards.amend', { id: view.id, amendment })
  await game.load()
  await whatIf.askAfter(after)
  const card = whatIf.asking?.unknownHand?.possible.find((card) => card.name === name)
  if (card) answering.pick(card.key)
}
</script>

<template>
  <PromptBar :answering="answering" :question="asked.question" :options="view.options">
    <template v-if="asked.unknownHand" #choices>
      <span class="fine-print">{{ t('The record does not know this hand.', '紀錄裡沒有這副手牌。') }}</span>
      <button type="button" class="button small" data-testid="pick-unknown" @click="picking = true">
        {{ t('Pick the cards', '自己挑牌') }}
      </button>
      <button type="button" class="button small" data-testid="deal-unknown" @click="whatIf.letBotsPlay('move')">
        {{ t('Let the app deal and play', '讓程式發牌並出牌') }}
      </button>
    </template>
    <IconButton :icon="X" :label="t(STOP)" data-testid="what-if-stop" @click="whatIf.stop" />
  </PromptBar>
  <ModalDialog
    v-if="picking && asked.unknownHand"
    :title="
      answering.cards.value.up ? t('The face-down card', '暗牌是哪一張？') : t('The face-up card', '明牌是哪一張？')
    "
    wide
    @close="picking = false"
  >
    <CardPicker
      :cards="asked.unknownHand.cards"
      among="animal"
      :possible="asked.unknownHand.possible.map(({ name }) => name)"
      :colour="view.players[asked.question.seat].colour"
      :on-amend="kiosk.locked ? undefined : amend"
      @pick="pickByName"
    />
  </ModalDialog>
</template>
