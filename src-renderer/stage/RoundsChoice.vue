<script setup lang="ts">
import { LAST_ROUND } from '@shared/game/moves'
import { plural } from '@shared/text/text'
import { t } from '../base/language'

const rounds = defineModel<number>({ required: true })

const COUNTS = Array.from({ length: LAST_ROUND }, (_, fewer) => LAST_ROUND - fewer)
</script>

<template>
  <div>
    <label class="row rounds">
      {{ t('Length', '遊戲長度') }}
      <select v-model="rounds" name="rounds">
        <option v-for="count in COUNTS" :key="count" :value="count">
          {{
            count === LAST_ROUND
              ? t(`A full game: ${count} rounds`, `完整遊戲：${count} 回合`)
              : t(`A short game: ${plural(count, 'round')}`, `短局：${count} 回合`)
          }}
        </option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.rounds {
  font-weight: 700;
}
</style>
