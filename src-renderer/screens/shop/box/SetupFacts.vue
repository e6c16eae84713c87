<script setup lang="ts">
// What a set-up holds beside its options, in a few lines.
import { computed } from 'vue'
import { isStandIns } from '@shared/game/card-set'
import type { StoreSetup } from '@shared/settings/store-setup'
import { NOUNS } from '@shared/text/edition'
import { LANGUAGES, plural } from '@shared/text/text'
import { clausesWithNotes } from '@shared/words/rulebook/house-notes'
import { t } from '../../../base/language'

const { setup } = defineProps<{ setup: StoreSetup }>()
const names = computed(() =>
  NOUNS.flatMap((noun) => LANGUAGES.flatMap((language) => setup.cardNames[noun]?.[language] || []).join(' / ') || []),
)
const notes = computed(() => clausesWithNotes(setup.houseNotes).length)
</script>

<template>
  <li>
    {{
      isStandIns(setup.cards)
        ? t('Our stand-in numbers', '暫定的卡片數字')
        : t('The box’s own numbers', '自訂的卡片數字')
    }}
    <b>{{ setup.cards.name?.slice(0, 60) }}</b>
  </li>
  <li>
    {{ names.length > 0 ? t('Names: ', '名稱：') : t('The standard names', '標準名稱')
    }}<b>{{ names.join(t(', ', '、')) }}</b>
  </li>
  <li>{{ notes > 0 ? t(plural(notes, 'house note'), `${notes} 則本店附註`) : t('No house notes', '沒有本店附註') }}</li>
</template>

<style scoped>
li {
  overflow-wrap: anywhere;
}
</style>
