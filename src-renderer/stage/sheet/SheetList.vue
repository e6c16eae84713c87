<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { say } from '@shared/text/text'
import { t } from '../../base/language'
import { placeWords, type CardList, type SheetEditor } from './editor'
import SheetCard from './SheetCard.vue'

// One seat's hand, or the cards that it has spent.
const { editor, seat, list } = defineProps<{ editor: SheetEditor; seat: number; list: CardList; captioned?: boolean }>()

const WORDS = {
  hand: { caption: say('Hand', '手牌'), drop: say('Take out of the hand', '從手牌拿掉') },
  spent: { caption: say('Spent', '已出'), drop: say('Not spent after all', '改成還沒出過') },
}

const player = computed(() => editor.open.value.players[seat])
const reading = computed(() => editor.open.value.reading.seats[seat])
const names = computed(() => editor.listOf(seat, list))
const kept = computed(() => (list === 'hand' ? reading.value.kept.filter((name) => !names.value.includes(name)) : []))
</script>

<template>
  <div class="list" :[`data-${list}`]="seat">
    <span v-if="captioned" class="fine-print">{{ t(WORDS[list].caption) }}</span>
    <SheetCard
      v-for="(name, i) in kept"
      :key="`kept ${i}`"
      v-bind="{ editor, name, colour: player.colour }"
      :label="t('Kept in hand', '留在手上')"
      disabled
    />
    <SheetCard
      v-for="(name, i) in names"
      :key="i"
      v-bind="{ editor, name, colour: player.colour }"
      :label="t(WORDS[list].drop)"
      removable
      @click="editor.dropFrom(seat, list, name)"
    />
    <SheetCard
      v-if="reading[list]?.length"
      :editor="editor"
      :label="t(placeWords(player, list))"
      :aria-pressed="editor.place.value?.seat === seat && editor.place.value.side === list"
      :data-place="`${seat} ${list}`"
      @click="editor.point({ seat, side: list })"
    >
      <Plus />
    </SheetCard>
  </div>
</template>

<style scoped>
.list {
  --card-width: 1.85rem;
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem;
  align-items: center;
  justify-content: center;
}
.fine-print {
  margin-right: 0.25rem;
}
/* An animal's strength is where a plant has its cross. */
.list :deep(.remove) {
  inset: auto 0 -0.3rem auto;
}
</style>
