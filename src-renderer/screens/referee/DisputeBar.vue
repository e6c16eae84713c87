<script setup lang="ts">
import { ArrowLeft, ChartLine, Check, Eraser, Save, Share, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Refereed, Verdict } from '@shared/api/referee'
import { playerWords } from '@shared/game/seats'
import BoardButton from '../../stage/BoardButton.vue'
import DetailsDialog from '../../stage/sheet/DetailsDialog.vue'
import FormDialog from '../../stage/sheet/FormDialog.vue'
import SeatCount from '../../stage/sheet/SeatCount.vue'
import { roundWords } from '@shared/text/text'
import { t } from '../../base/language'
import { watchLink } from '../../base/links'
import { hasScreen } from '../../base/screens'
import { detailsDraft } from '../../stage/sheet/editor'
import SeatMark from '../../table/SeatMark.vue'
import IconButton from '../../base/ui/IconButton.vue'
import SegmentedChoice from '../../base/ui/SegmentedChoice.vue'
import CarryDialog from './CarryDialog.vue'
import { useReferee } from './store'

const { game, at, verdict } = defineProps<{ game: Refereed; at: number; verdict: Verdict; kiosk?: boolean }>()
const referee = useReferee()
const router = useRouter()
const dialog = ref<'details' | 'clear' | 'save' | 'carry' | undefined>(detailsDraft('referee').value && 'details')
const players = computed(() => game.details.players)
const isFirstTable = computed(() => game.sheets.length === 1)

const rounds = computed(() =>
  verdict.rounds.map(({ round, flags }, value) => ({
    value,
    label: flags.some(({ severity }) => severity === 'error') ? `${round}!` : String(round),
    title: t(roundWords(round)),
  })),
)
const leaders = computed(() =>
  players.value.map((player, value) => ({ value, label: '', title: t(playerWords(player)) })),
)

const isSaved = computed(() => referee.standing === 'same')
const save = () => (referee.standing === 'other' ? (dialog.value = 'save') : referee.save())
async function replace(): Promise<void> {
  await referee.save(true)
  dialog.value = undefined
}
const maySave = computed(() => verdict.rounds[0].whole && referee.isSettled)
/** A table that differs from the earlier save becomes a game of its own, so nothing has to be asked. */
async function review(): Promise<void> {
  if (!isSaved.value) await referee.save()
  if (referee.draft?.savedAs) await router.push(watchLink(referee.draft.savedAs, { tab: 'review' }))
}
const clear = () => (isFirstTable.value || isSaved.value ? referee.clearTable() : (dialog.value = 'clear'))
</script>

<template>
  <header class="row">
    <IconButton
      :icon="ArrowLeft"
      :label="t('Common questions', '常見問題')"
      data-testid="questions"
      @click="referee.page = 'questions'"
    />
    <h1 :class="{ 'visually-hidden': isFirstTable }" data-testid="round">
      {{ isFirstTable ? t('Referee', '裁判') : t(roundWords(verdict.reading.round)) }}
    </h1>
    <strong v-if="referee.few && referee.page !== 'cards'" class="title">{{
      t('A question about a card', '問一張牌')
    }}</strong>
    <template v-else-if="isFirstTable">
      <SeatCount :model-value="players.length" @update:model-value="referee.setSeats" />
      <div v-if="!referee.few" class="leader inline">
        <strong>{{ t('Leader', '起始玩家') }}</strong>
        <SegmentedChoice
          :model-value="game.details.leader"
          :label="t('Leader', '起始玩家')"
          :choices="leaders"
          data-testid="leader"
          @update:model-value="referee.setLeader"
        >
          <template #default="{ choice }"><SeatMark class="mark" :colour="players[choice.value].colour" /></template>
        </SegmentedChoice>
      </div>
    </template>
    <SegmentedChoice
      v-else
      :model-value="at"
      :label="t('Rounds', '回合')"
      :choices="rounds"
      data-testid="rounds"
      @update:model-value="referee.open"
    />
    <div class="tools">
      <BoardButton v-if="!referee.isEmpty" :source="() => ({ refereed: { ...game, cards: verdict.cards }, at })" />
      <IconButton
        v-if="!referee.few"
        :icon="Users"
        :label="t('Names and colours', '名字與顏色')"
        @click="dialog = 'details'"
      />
      <IconButton
        :icon="Eraser"
        :label="t('Clear the table', '清空桌面')"
        :disabled="referee.isEmpty"
        data-testid="clear-table"
        @click="clear"
      />
      <template v-if="!hasScreen('/games')">
        <button
          v-if="!referee.few"
          type="button"
          :class="['button', { primary: verdict.winners }]"
          :disabled="!maySave"
          data-testid="carry"
          @click="dialog = 'carry'"
        >
          <Share /> {{ t('Keep', '帶走') }}
        </button>
      </template>
      <template v-else-if="!kiosk && !referee.few">
        <RouterLink
          v-if="isSaved && referee.draft?.savedAs"
          class="button"
          :to="watchLink(referee.draft.savedAs)"
          data-testid="saved"
        >
          <Check /> {{ t('Saved: watch', '已儲存，去看看') }}
        </RouterLink>
        <button v-else type="button" class="button" :disabled="!maySave" data-testid="save" @click="save">
          <Save /> {{ t('Save', '儲存') }}
        </button>
        <button
          v-if="!isFirstTable"
          type="button"
          :class="['button', { primary: verdict.winners }]"
          :disabled="!maySave"
          data-testid="to-review"
          @click="review"
        >
          <ChartLine /> {{ t('Review', '覆盤') }}
        </button>
      </template>
    </div>
    <DetailsDialog
      v-if="dialog === 'details'"
      kept-as="referee"
      :details="game.details"
      :save="referee.describe"
      @close="dialog = undefined"
    />
    <CarryDialog v-if="dialog === 'carry'" :game="game" @close="dialog = undefined" />
    <FormDialog
      v-if="dialog === 'clear'"
      :title="t('Clear the table?', '要清空桌面嗎？')"
      :action="t('Clear the table', '清空桌面')"
      :save="referee.clearTable"
      @close="dialog = undefined"
    >
      {{ t('The rounds and scores of this game will be lost.', '這場牌局的回合和分數都會消失。') }}
    </FormDialog>
    <FormDialog
      v-if="dialog === 'save'"
      :title="t('Is this another game?', '這是另一場牌局嗎？')"
      :action="t('Save as a new game', '另存新牌局')"
      :save="() => referee.save()"
      @close="dialog = undefined"
    >
      {{ t('This table differs from the game that you saved before.', '這一桌和先前儲存的牌局不一樣。') }}
      <template #actions>
        <button type="button" class="button" data-testid="replace" @click="replace">
          {{ t('Replace that game', '取代先前那場') }}
        </button>
      </template>
    </FormDialog>
  </header>
</template>

<style scoped>
h1,
.title {
  font-size: 1.25rem;
}
header > .icon-button,
.tools > *,
:is(header, .leader) > .segments :deep(button) {
  min-width: 2.75rem;
  min-height: 2.75rem;
}
.mark {
  width: 1.35rem;
  padding: 0.1rem;
  border-radius: 0.4rem;
  background: var(--card);
}
.tools {
  display: flex;
  gap: 0.2rem;
  margin-left: auto;
}
</style>
