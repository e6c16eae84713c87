<script setup lang="ts">
// From a verdict to the option behind it. A ruling that is no option can only be given a note.
import type { ClauseId } from '@shared/game/clauses'
import type { OptionName } from '@shared/game/options'
import { OPTION_WORDS } from '@shared/words/rulebook/options'
import { t } from '../../base/language'
import { boxLink } from '../../base/links'
import { canSetUp } from '../../base/screens'

defineProps<{ option?: OptionName; clause?: ClauseId }>()
</script>

<template>
  <template v-if="canSetUp()">
    <RouterLink
      v-if="option"
      :to="boxLink(option, { back: 'referee' })"
      :title="t(OPTION_WORDS[option].title)"
      :data-otherwise="option"
    >
      {{ t('Our rulebook says otherwise', '我們的規則書不是這樣') }}
    </RouterLink>
    <RouterLink v-else :to="boxLink('notes', { rule: clause, back: 'referee' })">
      {{ t('Write a house note', '寫本店附註') }}
    </RouterLink>
  </template>
</template>

<style scoped>
a {
  display: block;
  width: fit-content;
  min-height: 1.5rem;
  font-weight: 700;
}
</style>
