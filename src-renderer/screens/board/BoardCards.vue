<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MAX_SCORE } from '@shared/api/entry'
import { MAX_PLAYERS, MIN_PLAYERS, playerWords } from '@shared/game/seats'
import { withGap, withSeatCount, withSheet, type BoardSheet } from '@shared/record/board'
import type { Details } from '@shared/record/sheet'
import { en, say, zh } from '@shared/text/text'
import { t } from '../../base/language'
import IconButton from '../../base/ui/IconButton.vue'
import DetailsDialog from '../../stage/sheet/DetailsDialog.vue'
import { detailsDraft } from '../../stage/sheet/editor'
import SheetCards from '../../stage/sheet/SheetCards.vue'
import SheetPicker from '../../stage/sheet/SheetPicker.vue'
import SeatMark from '../../table/SeatMark.vue'
import type { BoardState, Shown } from './board'

// Setting a position up by tapping.
const { state, shown } = defineProps<{ state: BoardState; shown: Shown }>()
const gap = computed(() => shown.board.sheet.gap)
const players = computed(() => shown.board.details.players)
const naming = ref(Boolean(detailsDraft('board').value))
const COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, i) => MIN_PLAYERS + i)

const numberIn = ({ target }: Event) => Number((target as HTMLInputElement).value)
const setGap = (change: Partial<BoardSheet['gap']>) =>
  state.change((board) => withSheet(board, withGap(board.sheet, change)))
const setSeats = (count: number) => state.change((board) => withSeatCount(board, count))

async function setScore(seat: number, event: Event): Promise<void> {
  if (!(event.target as HTMLInputElement).reportValidity()) return
  const score = numberIn(event)
  await state.change((board) => {
    const points = board.sheet.seats.map((_, at) => (at === seat ? score : (board.sheet.gap.points?.[at] ?? 0)))
    return withSheet(board, withGap(board.sheet, { points }))
  })
}

const describe = (details: Details) =>
  state.change((board) => withSheet({ ...board, details }, withGap(board.sheet, { leader: details.leader })))

const scoreWords = (seat: number) => {
  const who = playerWords(players.value[seat])
  return t(say(en`${who}’s score`, zh`${who}的分數`))
}
</script>

<template>
  <div class="stack">
    <div class="row facts">
      <label class="inline">
        {{ t('Players', '人數') }}
        <select :value="players.length" data-testid="board-seats" @change="setSeats(numberIn($event))">
          <option v-for="count in COUNTS" :key="count">{{ count }}</option>
        </select>
      </label>
      <label class="inline">
        {{ t('Round', '回合') }}
        <select :value="gap.round" data-testid="board-round" @change="setGap({ round: numberIn($event) })">
          <option v-for="round in shown.view.options.rounds" :key="round">{{ round }}</option>
        </select>
      </label>
      <label class="inline">
        {{ t('Leader', '起始玩家') }}
        <select :value="gap.leader" data-testid="board-leader" @change="setGap({ leader: numberIn($event) })">
          <option v-for="(player, seat) in players" :key="seat" :value="seat">{{ t(playerWords(player)) }}</option>
        </select>
      </label>
      <div v-if="gap.round > 1" class="row" role="group" :aria-label="t('Scores', '分數')">
        {{ t('Scores', '分數') }}
        <span v-for="({ colour }, seat) in players" :key="seat" class="inline score">
          <SeatMark class="mark" :colour="colour" />
          <input
            type="number"
            :min="-MAX_SCORE"
            :max="MAX_SCORE"
            :value="gap.points?.[seat]"
            placeholder="?"
            :aria-label="scoreWords(seat)"
            data-testid="score"
            @change="setScore(seat, $event)"
          />
        </span>
      </div>
      <IconButton
        class="names"
        :icon="Users"
        :label="t('Names, title and rule options', '名字、標題與規則選項')"
        @click="naming = true"
      />
    </div>
    <SheetCards class="sheet" :editor="state.editor" hands spent />
    <SheetPicker class="picker" :editor="state.editor" unknowns />
    <DetailsDialog
      v-if="naming"
      kept-as="board"
      :details="{ ...shown.board.details, options: shown.view.options }"
      :save="describe"
      @close="naming = false"
    />
  </div>
</template>

<style scoped>
.facts {
  gap: 0.3rem 0.55rem;
  font-weight: 700;
}
.facts .inline {
  gap: 0.3rem;
}
select {
  max-width: 7rem;
}
.score input {
  width: 3.2rem;
  padding-inline: 0.35rem 0;
}
.mark {
  width: 1rem;
}
.names {
  margin-left: auto;
}
/* The picker stays in sight, however many cards the seats list. */
@container window (width >= 60rem) and (height >= 32rem) {
  .sheet {
    min-height: 12rem;
    overflow-y: auto;
  }
}
.picker {
  --card-width: 2.75rem;
}
</style>
