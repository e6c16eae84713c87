<script setup lang="ts">
import { computed } from 'vue'
import { z } from 'zod'
import { tableCardPaper } from '@shared/picture/paper'
import { MAX_WEB_ADDRESS, webAddressOf } from '@shared/picture/paper/table-card'
import type { Language } from '@shared/text/text'
import { useDraft } from '../../../base/drafts'
import { t } from '../../../base/language'
import { useWifi } from '../use-wifi'
import PaperCard from './PaperCard.vue'

defineProps<{ language: Language }>()
const { shared } = useWifi()
const typed = useDraft('web-address', z.string())

const usesTyped = computed(() => Boolean(typed.value?.trim()))
const url = computed(() => (usesTyped.value ? webAddressOf(typed.value ?? '') : shared.value?.url))
const paper = computed(() => tableCardPaper(url.value, !usesTyped.value))
</script>

<template>
  <PaperCard :paper="paper" :language="language" :disabled="!url">
    <input
      v-model="typed"
      type="text"
      inputmode="url"
      spellcheck="false"
      :aria-label="t('Web address of your pocket edition', '店裡口袋版的網址')"
      :placeholder="shared?.url ?? t('Your web address', '店裡的網址')"
      :aria-invalid="usesTyped && !url"
      data-testid="web-address"
    />
    <p v-if="usesTyped && !url" class="fine-print fault" role="alert">
      {{
        t(
          `Type a web address such as example.com/brunch, with no spaces and at most ${MAX_WEB_ADDRESS} characters.`,
          `請輸入像 example.com/brunch 這樣的網址，不能有空格，最多 ${MAX_WEB_ADDRESS} 個字元。`,
        )
      }}
    </p>
    <RouterLink v-else-if="!url" to="/teach/phones" class="fine-print">
      {{ t('Or share on this Wi-Fi', '或在店裡的 Wi-Fi 分享') }}
    </RouterLink>
  </PaperCard>
</template>

<style scoped>
.fault {
  color: var(--danger);
}
</style>
