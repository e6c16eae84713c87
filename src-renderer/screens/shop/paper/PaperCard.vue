<script setup lang="ts">
import { Download, Printer } from '@lucide/vue'
import { computedAsync, useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import type { Paper } from '@shared/picture/paper'
import { say, type Language } from '@shared/text/text'
import { t } from '../../../base/language'
import { framedHtml, savePdf, savePng } from '../../../base/print'
import { useSettings } from '../../../base/settings'
import { notify } from '../../../base/toasts'
import { useSetup } from '../use-setup'

const { paper, language } = defineProps<{ paper: Paper; language: Language; disabled?: boolean }>()
const { setup } = useSetup()
const prints = paper.format === 'pdf' && !useSettings().host.nativePickers

const html = computed(() => paper.make(setup.value, language))
const preview = computedAsync(() => framedHtml(html.value))
const room = useElementSize(useTemplateRef('tray'))
const scale = computed(() => Math.min(room.width.value / paper.size.width, room.height.value / paper.size.height))

const saving = ref(false)
async function save(): Promise<void> {
  const name = `jungle-brunch-${paper.id}-${language}.${paper.format}`
  saving.value = true
  const saved = paper.format === 'pdf' ? savePdf(name, html.value) : savePng(name, html.value, paper.size)
  if (await saved.finally(() => (saving.value = false))) notify(say('Saved.', '已儲存。'))
}
</script>

<template>
  <section class="panel">
    <div ref="tray" class="tray" inert>
      <iframe
        v-if="preview"
        :srcdoc="preview"
        :title="t(paper.title)"
        sandbox="allow-same-origin"
        v-bind="paper.size"
        :style="{ transform: `translate(-50%, -50%) scale(${scale})` }"
      />
    </div>
    <h2>{{ t(paper.title) }}</h2>
    <div class="about">
      <p class="fine-print">{{ t(paper.about) }}</p>
      <slot />
    </div>
    <button
      type="button"
      class="button primary"
      :disabled="saving || disabled"
      :data-testid="`save-${paper.id}`"
      @click="save"
    >
      <template v-if="prints"><Printer />{{ t('Print, or save as PDF', '列印或存成 PDF') }}</template>
      <template v-else
        ><Download />{{ t(`Save ${paper.format.toUpperCase()}`, `存成 ${paper.format.toUpperCase()}`) }}</template
      >
    </button>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-template-rows: auto auto 1fr auto;
  gap: 0.3rem;
  padding: 0.9rem;
}
.about {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
}
.tray {
  position: relative;
  height: 17rem;
  margin-bottom: 0.4rem;
  contain: layout;
}
iframe {
  position: absolute;
  top: 50%;
  left: 50%;
  border: 0;
  box-shadow: 0 0.3rem 1.5rem var(--shade);
}
</style>
