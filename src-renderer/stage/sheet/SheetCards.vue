<script setup lang="ts">
import { Crown, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { playerWords, SIDES, type Side } from '@shared/game/seats'
import { hasAnimals } from '@shared/record/sheet'
import { t } from '../../base/language'
import { placeWords, SIDE_WORDS, type SheetEditor } from './editor'
import PlayerTag from '../../table/PlayerTag.vue'
import SheetCard from './SheetCard.vue'
import SheetList from './SheetList.vue'

const { editor, spent } = defineProps<{ editor: SheetEditor; hands?: boolean; spent?: boolean }>()
const open = computed(() => editor.open.value)

const isAt = (seat: number, side: Side) => editor.place.value?.seat === seat && editor.place.value.side === side

const mayRunOut = computed(() => {
  const { sheet, reading } = open.value
  return sheet.exhausted || (!spent && reading.round > 1 && !reading.over && !reading.stocked && !hasAnimals(sheet))
})
const runOut = () => editor.set({ exhausted: !open.value.sheet.exhausted })
</script>

<template>
  <div class="sheet panel stack" data-testid="sheet">
    <div class="plants" role="group" :aria-label="t('Plants on the table', '桌上的植物')" data-testid="plants">
      <strong>{{ t('Plants', '植物') }}</strong>
      <div v-if="open.reading.leftover.length > 0" class="leftover" data-testid="leftover">
        <SheetCard
          v-for="(name, i) in open.reading.leftover"
          :key="i"
          v-bind="{ editor, name }"
          :label="t('Left from the last round', '上回合留下')"
          disabled
        />
      </div>
      <SheetCard
        v-for="(name, i) in open.sheet.plants"
        :key="i"
        v-bind="{ editor, name }"
        :label="t('Take away', '拿掉')"
        removable
        @click="editor.dropPlant(name)"
      />
      <SheetCard
        :editor="editor"
        :label="t('Add a plant', '加一張植物')"
        :aria-pressed="editor.cursor.value === 'plants'"
        data-testid="add-plant"
        @click="editor.point('plants')"
      >
        <Plus />
      </SheetCard>
      <label v-if="mayRunOut" class="run-out row">
        <input type="checkbox" :checked="open.sheet.exhausted" data-testid="exhausted" @change="runOut" />
        {{ t('The plants ran out', '植物不夠補了') }}
      </label>
    </div>
    <div v-if="!open.sheet.exhausted" class="seats">
      <div
        v-for="(player, seat) in open.players"
        :key="seat"
        :class="['seat', { current: editor.place.value?.seat === seat }]"
        role="group"
        :aria-label="t(playerWords(player))"
      >
        <div class="who">
          <PlayerTag :player="player" />
          <span v-if="seat === open.reading.leader && !open.apart" class="chip" data-testid="leads" :data-seat="seat">
            <Crown /> {{ t('leads', '先出') }}
          </span>
        </div>
        <div class="pair">
          <SheetCard
            v-for="side in SIDES"
            :key="side"
            :editor="editor"
            :name="open.sheet.seats[seat][side]"
            :colour="player.colour"
            :label="t(placeWords(player, side))"
            :aria-pressed="isAt(seat, side)"
            :data-place="`${seat} ${side}`"
            @click="editor.point({ seat, side })"
          >
            {{ t(SIDE_WORDS[side]) }}
          </SheetCard>
        </div>
        <SheetList v-if="hands" :editor="editor" :seat="seat" list="hand" :captioned="spent" />
        <SheetList v-if="spent && open.reading.round > 1" :editor="editor" :seat="seat" list="spent" captioned />
      </div>
    </div>
  </div>
</template>

<style scoped>
.sheet {
  gap: 0.4rem;
  padding: 0.6rem 0.6rem 0.4rem;
}
.plants,
.leftover {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
  align-items: center;
}
.plants {
  --card-width: 2.8rem;
}
.plants strong {
  padding: 0 0.4rem;
}
.leftover {
  margin-right: 0.3rem;
  padding-right: 0.6rem;
  border-right: 2px dotted var(--edge);
}
.sheet :deep(button:disabled) {
  opacity: 0.8;
}
.run-out {
  min-height: 2.75rem;
  margin-left: auto;
  color: var(--soft-ink);
}
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  gap: 0.2rem;
}
.seat {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
  align-items: center;
  min-width: 0;
  padding: 0.2rem 0.2rem 0.5rem;
  border-radius: 0.6rem;
}
.current {
  background: var(--leaf-wash);
}
.who {
  display: flex;
  gap: 0.3rem;
  max-width: 100%;
  font-weight: 700;
}
.who .chip {
  flex: none;
  background: var(--sun);
  color: var(--on-sun);
}
.pair {
  display: flex;
  gap: 0.55rem;
}
</style>
