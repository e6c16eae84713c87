<script setup lang="ts">
// The start of the top row on a screen that is left with the customers. The kiosk has a bar of its own.
import { Maximize, MonitorUp, X } from '@lucide/vue'
import { useFullscreen } from '@vueuse/core'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { LANGUAGE_NAMES } from '@shared/text/text'
import { useKiosk } from '../../../base/kiosk'
import { t } from '../../../base/language'
import IconButton from '../../../base/ui/IconButton.vue'
import { usePresentation } from './presentation'

const router = useRouter()
const kiosk = useKiosk()
const presentation = usePresentation()
const fullscreen = useFullscreen()
const other = computed(() => (presentation.languages[0] === 'en' ? 'zh-TW' : 'en'))
</script>

<template>
  <template v-if="!kiosk.locked">
    <IconButton :icon="X" :label="t('Leave', '離開')" data-testid="leave" @click="router.push('/teach')" />
    <button
      type="button"
      class="icon-button tongue"
      :lang="other"
      :title="LANGUAGE_NAMES[other]"
      data-testid="other-language"
      @click="presentation.leadWith(other)"
    >
      {{ other === 'en' ? 'EN' : '中文' }}
    </button>
    <template v-if="presentation.isStaffed">
      <IconButton
        class="roomy"
        :icon="MonitorUp"
        :label="t('Second screen', '第二螢幕')"
        :aria-pressed="presentation.audience"
        data-testid="second-window"
        @click="presentation.toggleAudience"
      />
      <IconButton class="roomy" :icon="Maximize" :label="t('Full screen', '全螢幕')" @click="fullscreen.toggle()" />
    </template>
  </template>
</template>

<style scoped>
.tongue {
  font-size: 0.9rem;
  font-weight: 800;
}
@container window (width < 30rem) {
  .roomy {
    display: none;
  }
}
</style>
