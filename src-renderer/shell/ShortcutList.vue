<script setup lang="ts">
import ModalDialog from '../base/ui/ModalDialog.vue'
import { t } from '../base/language'
import { shortcuts } from '../base/shortcuts'

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
}
const capOf = (key: string) => CAPS[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase())
</script>

<template>
  <ModalDialog :title="t('Keys on this screen', '這個畫面的快速鍵')" wide>
    <dl>
      <div v-for="({ keys, label }, i) in shortcuts" :key="i">
        <dt>{{ t(label) }}</dt>
        <dd>
          <kbd v-for="key in keys" :key="key">{{ capOf(key) }}</kbd>
        </dd>
      </div>
    </dl>
  </ModalDialog>
</template>

<style scoped>
dl {
  margin: 0;
  columns: 20rem;
  column-gap: 2rem;
}
dl div {
  display: flex;
  gap: 1rem;
  justify-content: space-between;
  padding: 0.35rem 0;
  border-bottom: 1px solid var(--line);
  break-inside: avoid;
}
dd {
  display: flex;
  gap: 0.25rem;
  align-items: start;
  margin: 0;
}
</style>
