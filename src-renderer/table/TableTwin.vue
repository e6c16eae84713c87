<script setup lang="ts">
// The picture again, as invisible elements for the pointer, the keyboard and screen readers.
import { isHidden, type FoodCard } from '@shared/game/cards'
import { takesTaps, type CardSpot, type TableLayout } from '@shared/picture/layout'
import { scaled, type Rect } from '@shared/picture/geometry'
import type { TableView } from '@shared/picture/layout/scene'
import { computed } from 'vue'
import { cardLabel, nameOf, plantDeckLabel, seatLabel } from './labels'

const props = defineProps<{ view: TableView; layout: TableLayout; focusSeat?: number; draggable?: readonly string[] }>()
const emit = defineEmits<{ pick: [card: FoodCard, event: MouseEvent] }>()

/** What is played from comes first, and the long food piles last. */
function tabRank({ zone, seat }: CardSpot): number {
  return zone === 'hand' && seat === props.focusSeat ? -1 : ['laid', 'plant', 'hand', 'food'].indexOf(zone)
}

function placed(area: Rect) {
  const { x, y, width, height } = scaled(area, props.layout.unit)
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }
}

function attributesOf(spot: CardSpot) {
  const { card, zone, seat, side, laid, hit, role, next } = spot
  const label = cardLabel(spot, props.view)
  const tone = props.view.badges?.[card.key]?.tone
  return {
    ...(isHidden(card) ? { role: 'img' } : { type: 'button', title: label }),
    class: { draggable: props.draggable?.includes(card.key), covered: !takesTaps(spot) },
    style: placed(hit),
    'aria-label': label,
    'aria-pressed': tone === 'selected' || undefined,
    'data-key': card.key,
    'data-zone': zone,
    'data-role': role,
    'data-next': next || undefined,
    'data-seat': seat,
    'data-side': side,
    'data-card': nameOf(card),
    'data-fate': laid?.fate,
    'data-pickable': props.view.pickable?.includes(card.key) || undefined,
    'data-badge': tone,
  }
}

const cards = computed(() =>
  [...props.layout.cards]
    .sort((a, b) => tabRank(a) - tabRank(b))
    .map((spot) => ({ ...spot, attributes: attributesOf(spot) })),
)
</script>

<template>
  <div class="twin">
    <span
      v-for="({ strip }, seat) in layout.seats"
      :key="seat"
      role="img"
      :style="placed(strip.whole)"
      :aria-label="seatLabel(seat, view)"
      :title="seatLabel(seat, view)"
      :data-seat="seat"
      :data-seat-points="view.frame.seats[seat].points"
    />
    <span
      v-if="layout.clearing"
      role="img"
      :style="placed(layout.clearing.deck)"
      :aria-label="plantDeckLabel(view.frame)[view.language]"
      :title="plantDeckLabel(view.frame)[view.language]"
    />
    <component
      :is="isHidden(card) ? 'span' : 'button'"
      v-for="{ id, card, attributes } in cards"
      :key="id"
      v-bind="attributes"
      @click="isHidden(card) || emit('pick', card, $event)"
    />
  </div>
</template>

<style scoped>
.twin {
  position: absolute;
  inset: 0;
  contain: strict;
}
.twin > * {
  position: absolute;
  padding: 0;
  border: 0;
  background: none;
  border-radius: 7px;
}
.twin > button {
  cursor: pointer;
}
.twin > .covered {
  pointer-events: none;
}
.twin > .draggable {
  cursor: grab;
  touch-action: none;
}
.twin > button:hover {
  background: rgb(255 255 255 / 16%);
}
.twin > button:focus-visible {
  outline: 3px solid #111;
  outline-offset: 1px;
  box-shadow: 0 0 0 7px #fff;
}
</style>
