<script setup lang="ts">
import { computed } from 'vue'
import { hasAnimals, isWhole } from '@shared/record/sheet'
import { t } from '../../base/language'
import { isList, placeWords, type SheetEditor } from './editor'
import CardPicker from '../pickers/CardPicker.vue'

// Plants and animals are offered together, so that nothing moves under the finger between the two.
const { editor } = defineProps<{
  editor: SheetEditor
  /** A card may be laid as not known. */ unknowns?: boolean
  onLine?: (line: string) => Promise<unknown>
}>()
const open = computed(() => editor.open.value)
const place = computed(() => editor.place.value)

const wantsPlants = computed(() => {
  const { sheet, reading, apart } = open.value
  return !place.value || (!apart && !reading.stocked && !hasAnimals(sheet) && !editor.isPointed.value)
})

const prompt = computed(() => {
  const { players, reading, sheet, apart } = open.value
  if (apart && place.value && !editor.isPointed.value && place.value.side === 'up') {
    return hasAnimals(sheet)
      ? t('Now the other animals, clockwise, and the plants', '再照順時鐘點其他相關的動物，還有植物')
      : t('Tap the animal that you are asking about', '先點你想問的那隻動物')
  }
  if (place.value && !wantsPlants.value) return t(placeWords(players[place.value.seat], place.value.side))
  return reading.leftover.length > 0
    ? t('Tap the plants that were newly turned', '點選這回合新翻開的植物')
    : t('Tap the plants on the table', '點選桌上的植物')
})

const onTable = computed(() => {
  const { seat = 0, side = 'hand' } = place.value ?? {}
  return isList(side) ? undefined : { seat, side }
})
const filledPlace = computed(() => {
  const at = onTable.value
  return at && open.value.sheet.seats[at.seat][at.side] ? at : undefined
})
const mayLeave = computed(
  () => editor.isPointed.value && (isWhole(open.value.sheet) || (place.value && !onTable.value)),
)
</script>

<template>
  <CardPicker
    :cards="open.cards"
    among="any"
    :expected="wantsPlants ? 'plant' : 'animal'"
    :possible="editor.possible.value"
    :entered="open.entered"
    :colour="open.players[place?.seat ?? open.reading.leader].colour"
    :on-line="editor.isInOrder.value ? onLine : undefined"
    @pick="editor.pick"
    @amend="editor.amend"
  >
    <div class="row">
      <span class="asked" aria-live="polite" data-testid="asked">{{ prompt }}</span>
      <button
        v-if="unknowns && onTable && !wantsPlants"
        type="button"
        class="button"
        data-testid="unknown"
        @click="editor.layUnknown(onTable)"
      >
        {{ t('Not known', '不知道') }}
      </button>
      <button v-if="filledPlace" type="button" class="button" data-testid="clear" @click="editor.clear(filledPlace)">
        {{ t('Take it away', '拿掉這張') }}
      </button>
      <button v-if="mayLeave" type="button" class="button primary" data-testid="done" @click="editor.point()">
        {{ t('Done', '好了') }}
      </button>
    </div>
  </CardPicker>
</template>

<style scoped>
.button {
  min-height: 2.75rem;
}
.asked {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}
</style>
