<script setup lang="ts">
// One card that stands for a page, beside that page's name.
import { computed } from 'vue'
import { cardSvg, tokenSvg } from '@shared/picture/art'
import type { CardSet } from '@shared/game/card-set'
import type { CardPageId } from '@shared/words/rulebook/card-pages'
import { language } from '../../base/language'
import InlineArt from '../../table/InlineArt.vue'
import { facesOn } from './faces'

const { id, cards } = defineProps<{ id: CardPageId; cards: CardSet }>()
const svg = computed(() =>
  id === 'leader' || id === 'forage'
    ? tokenSvg(id, language.value)
    : cardSvg(facesOn(id, cards)[0].face, 'red', language.value),
)
</script>

<template>
  <InlineArt :svg="svg" aria-hidden="true" />
</template>
