<script setup lang="ts">
import { OPTION_NAMES, OPTION_VALUES, type OptionName } from '@shared/game/options'
import { OPTION_WORDS, optionWords } from '@shared/words/rulebook/options'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { useSetup } from '../use-setup'

const { setup } = useSetup()
const choose = (name: OptionName, value: string) =>
  call('store.change', { options: { ...setup.value.options, [name]: value } })
</script>

<template>
  <div class="options">
    <fieldset v-for="name in OPTION_NAMES" :key="name">
      <legend>{{ t(OPTION_WORDS[name].title) }}</legend>
      <label v-for="(value, i) in OPTION_VALUES[name]" :key="value">
        <input
          type="radio"
          :name="name"
          :value="value"
          :checked="setup.options[name] === value"
          @change="choose(name, value)"
        />
        <span>
          {{ t(optionWords(name, value)) }}
          <span v-if="i === 0" class="chip">{{ t('Default', '預設') }}</span>
        </span>
      </label>
    </fieldset>
  </div>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
  gap: 1rem;
}
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0;
  font-weight: 700;
}
label {
  display: flex;
  gap: 0.5rem;
  padding: 0.25rem 0;
}
input {
  margin-top: 0.15rem;
}
</style>
