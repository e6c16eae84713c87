<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import { familyOf, printedNumber, type Amendment, type NamedFace } from '@shared/settings/card-amendment'
import { KIND_WORDS, QUALITY_WORDS, SPECIES_WORDS } from '@shared/words/names'
import { lowestNumber, type CardSet } from '@shared/game/card-set'
import { spellingOf, type Among } from '@shared/words/card-spelling'
import { isPlant, type Face } from '@shared/game/cards'
import type { Colour } from '@shared/game/seats'
import { language, t } from '../../base/language'
import CardImage from '../../table/CardImage.vue'
import SpeciesPicture from '../../table/SpeciesPicture.vue'
import ModalDialog from '../../base/ui/ModalDialog.vue'
import { differentCards } from './card-rows'
import CardButton from './CardButton.vue'
import NumberStepper from './NumberStepper.vue'

const props = defineProps<{
  cards: CardSet
  among: Among
  possible: readonly string[]
  colour?: Colour
  entered?: readonly string[]
}>()
const emit = defineEmits<{ amend: [amendment: Amendment]; close: [] }>()
const formId = useId()

const numbered = differentCards(props.cards, props.among).filter(({ face }) => printedNumber(face) !== undefined)
const families = new Map(numbered.map(({ face }) => [familyOf(face), face]))

function familyWords(face: Face): string {
  if (!isPlant(face)) return t(SPECIES_WORDS[face.species])
  const [quality, kind] = [t(QUALITY_WORDS[face.quality]), t(KIND_WORDS[face.kind])]
  return face.quality === 'normal' ? kind : t(`${quality} ${kind}`, `${quality}${kind}`)
}

const family = ref(familyOf(numbered[0].face))
const members = computed(() => numbered.filter(({ face }) => familyOf(face) === family.value))
const isEntered = (name: string): boolean => props.entered?.includes(name) ?? !props.possible.includes(name)

const number = ref(0)
const meat = ref<number>()
const chosen = ref<string>()
watch(
  members,
  (cards) => {
    const { face } = cards[cards.length - 1]
    number.value = printedNumber(face) ?? 0
    meat.value = isPlant(face) ? undefined : face.meat
    chosen.value = undefined
  },
  { immediate: true },
)

/** Unless the user says which, the nearest card that the game has not shown yet. */
const replaced = computed(() => {
  const cost = ({ name, face }: NamedFace) =>
    Math.abs((printedNumber(face) ?? 0) - number.value) + (isEntered(name) ? 1000 : 0)
  const nearest = members.value.reduce((best, card) => (cost(card) < cost(best) ? card : best))
  return members.value.find(({ name }) => name === chosen.value) ?? nearest
})
const replacedWords = computed(() => t(spellingOf(replaced.value.name, props.cards)))

const preview = computed((): Face => {
  const { face } = replaced.value
  return isPlant(face) ? { ...face, points: number.value } : { ...face, strength: number.value, meat: meat.value }
})

const submit = () => emit('amend', { replaces: replaced.value.name, number: number.value, meat: meat.value })
</script>

<template>
  <ModalDialog wide :title="t('My card has another number', '我的牌數字不一樣')" @close="emit('close')">
    <form :id="formId" class="stack" @submit.prevent.stop="submit">
      <div class="row" role="group" :aria-label="t('Which card?', '哪一種牌？')">
        <button
          v-for="[id, face] in families"
          :key="id"
          type="button"
          class="button family"
          :aria-pressed="id === family"
          :data-family="id"
          @click="family = id"
        >
          <SpeciesPicture :species="isPlant(face) ? face.kind : face.species" aria-hidden="true" />
          {{ familyWords(face) }}
        </button>
      </div>
      <div class="row numbers">
        <CardImage :card="preview" :colour="colour" :language="language" />
        <NumberStepper
          v-model="number"
          :least="isPlant(preview) ? lowestNumber(preview.quality) : 0"
          :label="isPlant(preview) ? t('Points', '分數') : t('Strength', '強壯程度')"
        />
        <NumberStepper v-if="meat !== undefined" v-model="meat" :label="t('Meat', '肉')" />
      </div>
      <h3>{{ t('It takes the place of', '用它取代') }}</h3>
      <div class="row replaced">
        <CardButton
          v-for="{ name, face } in members"
          :key="name"
          :face="face"
          :colour="colour"
          :aria-pressed="name === replaced.name"
          :data-replaces="name"
          @click="chosen = name"
        />
      </div>
      <p v-if="isEntered(replaced.name)" class="caution" role="status">
        {{
          t(
            `${replacedWords} is already in this game, and will get the new number there too.`,
            `這場已經記過${replacedWords}，記過的那張也會改成新的數字。`,
          )
        }}
      </p>
      <p v-else class="fine-print" role="status">
        {{
          t('Only this game’s cards change. All that you entered stays.', '只會改這一場的牌組，記過的內容都會保留。')
        }}
      </p>
    </form>
    <template #actions>
      <button type="button" class="button big" @click="emit('close')">{{ t('Cancel', '取消') }}</button>
      <button :form="formId" class="button big primary" data-testid="use-card">
        {{ t('Use this card', '就用這張') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.family {
  min-height: 2.75rem;
  padding-inline: 0.5rem 0.8rem;
}
.numbers {
  gap: 1.5rem;
}
.replaced {
  gap: 0.7rem;
}
.caution {
  color: var(--caution);
  font-weight: 700;
}
</style>
