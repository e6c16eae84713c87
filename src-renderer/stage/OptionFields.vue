<script setup lang="ts">
// Every rule option, folded away until it is wanted.
import { computed, useId } from 'vue'
import { OPTION_NAMES, OPTION_VALUES, type Options } from '@shared/game/options'
import { OPTION_WORDS, optionWords } from '@shared/words/rulebook/options'
import { t } from '../base/language'
import { useSettings } from '../base/settings'

const { label } = defineProps<{ label?: string }>()
const options = defineModel<Options>({ required: true })
const settings = useSettings()
const id = useId()

const usual = computed(() => settings.setup.options)
const changed = computed(() => OPTION_NAMES.filter((name) => options.value[name] !== usual.value[name]))

function restore(): void {
  options.value = { ...options.value, ...Object.fromEntries(changed.value.map((name) => [name, usual.value[name]])) }
}
</script>

<template>
  <details data-testid="option-fields">
    <summary>
      {{ label ?? t('Rule options', '規則選項') }}
      <span v-if="changed.length > 0" class="chip">{{
        t(`${changed.length} changed`, `改了 ${changed.length} 項`)
      }}</span>
    </summary>
    <div class="options">
      <fieldset
        v-for="name in OPTION_NAMES"
        :key="name"
        :class="{ changed: changed.includes(name) }"
        :data-option="name"
      >
        <legend>{{ t(OPTION_WORDS[name].title) }}</legend>
        <label v-for="value in OPTION_VALUES[name]" :key="value">
          <input
            type="radio"
            :name="`${id} ${name}`"
            :value="value"
            :checked="options[name] === value"
            @change="options = { ...options, [name]: value }"
          />
          {{ t(optionWords(name, value)) }}
        </label>
      </fieldset>
    </div>
    <button v-if="changed.length > 0" type="button" class="button quiet small" @click="restore">
      {{ t('Back to the usual rules', '改回平常的規則') }}
    </button>
  </details>
</template>

<style scoped>
summary {
  font-weight: 700;
  cursor: pointer;
}
.options {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 0.5rem 1rem;
  max-height: min(20rem, 50vh);
  margin: 0.4rem 0;
  padding: 0.5rem 0.7rem;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: 0.55rem;
  font-size: 0.9rem;
}
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0;
  font-weight: 700;
}
.changed legend {
  color: var(--caution);
}
label {
  display: flex;
  gap: 0.5rem;
  padding: 0.15rem 0;
  line-height: 1.3;
}
</style>
