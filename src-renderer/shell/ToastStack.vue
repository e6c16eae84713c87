<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert, X } from '@lucide/vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import IconButton from '../base/ui/IconButton.vue'
import { topDialog } from '../base/ui/open-dialogs'
import { t } from '../base/language'
import { dismiss, leaveScreen, toasts } from '../base/toasts'

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert }
const stack = useTemplateRef('stack')
const route = useRoute()

watch(() => route.path, leaveScreen, { flush: 'sync' })
watch(toasts, () => nextTick(() => stack.value?.lastElementChild?.scrollIntoView({ block: 'nearest' })))
</script>

<template>
  <!-- A modal dialog covers and disables all that is outside it. -->
  <Teleport :key="String(!topDialog)" :to="topDialog ?? 'body'" :disabled="!topDialog">
    <div ref="stack" :class="['toasts', { passing: toasts.every(({ tone }) => tone === 'info') }]">
      <div
        v-for="toast in toasts"
        :key="toast.id"
        :class="['toast', toast.tone]"
        :role="toast.tone === 'info' ? 'status' : 'alert'"
        data-testid="toast"
      >
        <component :is="ICONS[toast.tone]" class="sign" />
        <div class="words">
          <p>{{ t(toast.text) }}</p>
          <ul v-if="toast.details.length > 0" tabindex="0">
            <li v-for="(detail, i) in toast.details" :key="i">{{ t(detail) }}</li>
          </ul>
        </div>
        <IconButton :icon="X" :label="t('Dismiss', '關閉')" @click="dismiss(toast.id)" />
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
/* What stays takes room of its own, so that it covers nothing. */
.toasts {
  display: grid;
  flex: none;
  gap: 0.3rem;
  max-height: 35vh;
  padding: 0.3rem 0.6rem 0.5rem;
  overflow-y: auto;
}
/* What passes floats, so that nothing moves for it, and lets clicks through. */
.passing {
  position: fixed;
  z-index: 100;
  top: 3.4rem;
  left: 50%;
  translate: -50%;
  width: min(36rem, 92vw);
  padding: 0;
  filter: drop-shadow(0 0.3rem 0.6rem var(--shade));
  pointer-events: none;
}
.passing .icon-button {
  display: none;
}
.toast {
  display: flex;
  gap: 0.6rem;
  align-items: start;
  padding: 0.1rem 0.4rem 0.1rem 0.9rem;
  border: 2px solid var(--tone);
  border-radius: var(--radius);
  background: var(--card);
  --tone: var(--leaf);
}
.warning {
  --tone: var(--caution);
}
.error {
  --tone: var(--danger);
}
.sign {
  margin-top: 0.55rem;
  color: var(--tone);
}
.words {
  flex: 1;
  min-width: 0;
  padding: 0.4rem 0;
  overflow-wrap: anywhere;
}
ul {
  max-height: 9rem;
  margin: 0.3rem 0 0;
  padding-left: 1.1rem;
  overflow-y: auto;
  font-size: 0.9rem;
  list-style: disc;
}
</style>
