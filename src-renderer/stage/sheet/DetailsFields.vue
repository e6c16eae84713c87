<script setup lang="ts">
import { computed } from 'vue'
import { COLOUR_WORDS, COLOURS, type Colour } from '@shared/game/seats'
import { MAX_NAME, MAX_TITLE, sameNames, type Details } from '@shared/record/sheet'
import { t } from '../../base/language'
import SeatMark from '../../table/SeatMark.vue'
import RoundsChoice from '../RoundsChoice.vue'
import OptionFields from '../OptionFields.vue'
import SeatChoice from './SeatChoice.vue'

const details = defineModel<Details>({ required: true })
const same = computed(() => sameNames(details.value.players))

const change = (fields: Partial<Details>) => (details.value = { ...details.value, ...fields })
const valueOf = ({ target }: Event) => (target as HTMLInputElement).value

function rename(seat: number, name: string): void {
  change({ players: details.value.players.map((player, at) => (at === seat ? { ...player, name } : player)) })
}

/** Whoever had the colour gets this seat's old one. */
function recolour(seat: number, colour: Colour): void {
  const { players } = details.value
  const swapped = (old: Colour) => (old === colour ? players[seat].colour : old)
  change({
    players: players.map((player, at) => ({ ...player, colour: at === seat ? colour : swapped(player.colour) })),
  })
}
</script>

<template>
  <div class="stack fields">
    <p class="fine-print">{{ t('The seats, clockwise. Names are optional.', '座位照順時鐘排，名字可以不填。') }}</p>
    <div v-for="(player, seat) in details.players" :key="seat" class="seat">
      <SeatMark class="mark" :colour="player.colour" />
      <select
        :value="player.colour"
        :aria-label="t(`Colour of seat ${seat + 1}`, `座位 ${seat + 1} 的顏色`)"
        @change="recolour(seat, valueOf($event) as Colour)"
      >
        <option v-for="colour in COLOURS" :key="colour" :value="colour">{{ t(COLOUR_WORDS[colour]) }}</option>
      </select>
      <input
        :value="player.name"
        :maxlength="MAX_NAME"
        :placeholder="t('Name', '名字')"
        :aria-label="t(`Name of seat ${seat + 1}`, `座位 ${seat + 1} 的名字`)"
        :aria-invalid="seat === same?.seat"
        data-testid="name"
        @input="rename(seat, valueOf($event))"
      />
    </div>
    <p v-if="same" class="same" role="alert">{{ t(same.why) }}</p>
    <SeatChoice
      :model-value="details.leader"
      :label="t('First leader', '起始玩家')"
      :players="details.players"
      @update:model-value="change({ leader: $event })"
    />
    <RoundsChoice
      v-if="details.options"
      :model-value="details.options.rounds"
      @update:model-value="change({ options: { ...details.options, rounds: $event } })"
    />
    <div class="heading">
      <label>
        {{ t('Title', '標題') }}
        <input :value="details.title" :maxlength="MAX_TITLE" @input="change({ title: valueOf($event) })" />
      </label>
      <label>
        {{ t('Date', '日期') }}
        <input :value="details.date" :maxlength="MAX_TITLE" @input="change({ date: valueOf($event) })" />
      </label>
    </div>
    <OptionFields
      v-if="details.options"
      :model-value="details.options"
      @update:model-value="change({ options: $event })"
    />
  </div>
</template>

<style scoped>
.same {
  color: var(--danger);
}

.fields {
  gap: 0.45rem;
}
.seat,
.heading {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}
.mark {
  width: 1.4rem;
}
.seat input,
.heading label:first-child {
  flex: 2;
}
label {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  font-weight: 700;
}
label > * {
  width: 100%;
  font-weight: 500;
}
</style>
