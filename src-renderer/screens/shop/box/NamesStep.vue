<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import { animalFaces, plantFaces } from '@shared/game/card-set'
import { isPlant } from '@shared/game/cards'
import { MAX_NAME_CHARACTERS } from '@shared/settings/card-names'
import { NOUNS, pluralOf, STANDARD_NAMES, type Noun } from '@shared/text/edition'
import { LANGUAGE_NAMES, plural } from '@shared/text/text'
import { language, t } from '../../../base/language'
import CardImage from '../../../table/CardImage.vue'
import { useSetup } from '../use-setup'
import { useNamesDraft, type NameField } from './names'
import StepFooter from './StepFooter.vue'

const emit = defineEmits<{ done: [] }>()
const { setup } = useSetup()
const { textOf, faults, type, save } = useNamesDraft()
// The app may have been closed with the caret still in a name.
onMounted(save)

const cards = computed(() => {
  const faces = [...animalFaces(setup.value.cards), ...plantFaces(setup.value.cards)]
  return NOUNS.flatMap((noun) => {
    const face = faces.find((each) => (isPlant(each) ? each.kind : each.species) === noun)
    return face ? { noun, face, fault: faults.value.find((fault) => fault.noun === noun) } : []
  })
})

/** None of these words go through `t`, which would put in the very names that are being typed. */
function fieldsOf(noun: Noun): { field: NameField; label: string; standard: string }[] {
  const [card, english] = [language.value === 'en' ? noun : STANDARD_NAMES[noun], textOf(noun, 'en').trim()]
  const all = [
    { field: 'zh-TW', label: LANGUAGE_NAMES['zh-TW'], standard: STANDARD_NAMES[noun] },
    { field: 'en', label: LANGUAGE_NAMES.en, standard: noun },
    ...(english
      ? [{ field: 'plural', label: t('English plural', '英文複數'), standard: pluralOf({ en: english }) } as const]
      : []),
  ] as const
  return all.map((each) => ({ ...each, label: `${card}, ${each.label}` }))
}
</script>

<template>
  <p class="how">
    {{
      t(
        'If your edition calls a card something else, type its name, in either language. It is then shown everywhere and accepted when typed. Files keep the standard names.',
        '如果你們的版本對某張牌有別的叫法，請填在這裡，中英文都可以。之後各處都會顯示這個名稱，輸入牌局時也能用；檔案仍然使用標準名稱。',
      )
    }}
  </p>
  <ul>
    <li v-for="{ noun, face, fault } in cards" :key="noun" class="panel">
      <CardImage class="card" :card="face" :language="language" aria-hidden="true" />
      <div class="fields">
        <label v-for="{ field, label, standard } in fieldsOf(noun)" :key="field" :class="['inline', field]">
          <span v-if="field === 'plural'" class="fine-print">{{ t('plural', '複數') }}</span>
          <input
            :value="textOf(noun, field)"
            :lang="field === 'zh-TW' ? field : 'en'"
            :maxlength="MAX_NAME_CHARACTERS"
            :placeholder="standard"
            :title="label"
            :aria-label="label"
            :aria-invalid="fault?.field === field"
            :aria-describedby="fault && `${noun}.fault`"
            :data-name="`${noun} ${field}`"
            autocomplete="off"
            spellcheck="false"
            @input="type(noun, field, ($event.target as HTMLInputElement).value)"
            @change="save"
        /></label>
      </div>
      <p v-if="fault" :id="`${noun}.fault`">{{ t(fault.why) }}</p>
    </li>
  </ul>
  <StepFooter>
    <p role="status" class="fault">
      {{
        faults.length > 0
          ? t(`${plural(faults.length, 'name is', 'names are')} not in use`, `有 ${faults.length} 個名稱無法使用`)
          : ''
      }}
    </p>
    <button type="button" class="button primary" data-testid="box-next" @click="emit('done')">
      {{ t('Next', '下一步') }}<ArrowRight />
    </button>
  </StepFooter>
</template>

<style scoped>
.how {
  color: var(--soft-ink);
}
ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  gap: 0.6rem;
  align-content: start;
}
li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.3rem 0.6rem;
  align-content: start;
  padding: 0.6rem;
}
.fields {
  display: grid;
  gap: 0.3rem;
  align-content: start;
}
input:not(:placeholder-shown) {
  font-weight: 800;
}
input {
  flex: 1;
  width: 0;
  scroll-margin-bottom: 5rem;
}
.plural span {
  flex: none;
}
.plural input {
  min-height: 1.8rem;
  padding-block: 0;
  font-size: 0.85rem;
}
input[aria-invalid='true'] {
  border-color: var(--danger);
  background: var(--danger-wash);
}
li p {
  grid-column: 1 / -1;
  color: var(--danger);
  font-size: 0.82rem;
}
</style>
