<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { ENCODING_WORDS, ENCODINGS, type Encoding } from '@shared/text/encodings'
import { plural } from '@shared/text/text'
import { language, t } from '../../base/language'
import IconButton from '../../base/ui/IconButton.vue'
import { useImporter, type ImportRun } from './importer'

const { run } = defineProps<{ run: ImportRun }>()
const importer = useImporter()
const chosen = ref<Encoding | ''>('')

const heading = computed(() => {
  const progress = `${run.done} / ${run.total}`
  if (run.state === 'running') return t(`Importing ${progress}`, `匯入中 ${progress}`)
  return run.state === 'cancelled'
    ? t(`Import stopped at ${progress}`, `匯入已停止 ${progress}`)
    : t('Import finished', '匯入完成')
})

const tally = computed(() => {
  const { added, duplicates, failures, ignored } = run
  return [
    t(`${added} added`, `新增 ${added} 場`),
    duplicates > 0 && t(`${plural(duplicates, 'duplicate')} skipped`, `略過 ${duplicates} 場重複的`),
    failures.length > 0 && t(`${failures.length} failed`, `${failures.length} 個失敗`),
    ignored > 0 && t(`${plural(ignored, 'other file')} ignored`, `忽略 ${ignored} 個其他檔案`),
  ]
    .filter(Boolean)
    .join(' · ')
})

const question = computed(() => {
  const { length } = run.doubtful
  return t(
    `Garbled words? Read ${length === 1 ? 'that file' : `those ${length} files`} as`,
    `出現亂碼嗎？這 ${length} 個檔案改用`,
  )
})
</script>

<template>
  <section class="panel import" data-testid="import" :data-state="run.state">
    <div class="row">
      <strong :role="run.state === 'running' ? undefined : 'status'">{{ heading }}</strong>
      <progress v-if="run.state === 'running'" :value="run.done" :max="run.total" :aria-label="t('Import', '匯入')" />
      <span class="tally">{{ tally }}</span>
      <button v-if="run.state === 'running'" type="button" class="button small" @click="importer.cancel">
        {{ t('Cancel', '取消') }}
      </button>
      <IconButton v-else :icon="X" :label="t('Close', '關閉')" @click="importer.dismiss" />
    </div>
    <ul
      v-if="run.failures.length + run.warnings.length > 0"
      v-memo="[run, run.failures.length, run.warnings.length, language]"
      tabindex="0"
      :aria-label="t('Failures and warnings', '失敗與警告')"
    >
      <li v-for="(failure, i) in run.failures" :key="i">{{ t(failure) }}</li>
      <li v-for="(warning, i) in run.warnings" :key="`warning ${i}`" class="warning">{{ t(warning) }}</li>
    </ul>
    <form
      v-if="run.state !== 'running' && run.doubtful.length > 0"
      class="row"
      @submit.prevent="chosen && importer.readAgain(chosen)"
    >
      <label for="import-encoding">{{ question }}</label>
      <select id="import-encoding" v-model="chosen">
        <option value="" disabled>{{ t('Choose an encoding', '選擇編碼') }}</option>
        <option v-for="encoding in ENCODINGS" :key="encoding" :value="encoding">
          {{ t(ENCODING_WORDS[encoding]) }}
        </option>
      </select>
      <button class="button small" :disabled="!chosen">{{ t('Import again', '重新匯入') }}</button>
    </form>
  </section>
</template>

<style scoped>
.import {
  padding: 0.3rem 0.5rem 0.3rem 0.9rem;
  background: var(--leaf-wash);
  font-variant-numeric: tabular-nums;
}
.row {
  gap: 0.2rem 0.9rem;
  min-height: 2.25rem;
}
.tally {
  flex: 1;
}
ul {
  max-height: 8rem;
  margin: 0 0 0.3rem;
  padding-left: 1.1rem;
  overflow-y: auto;
  color: var(--danger);
  font-size: 0.9rem;
  overflow-wrap: anywhere;
  list-style: disc;
}
form {
  margin-bottom: 0.3rem;
}
.warning {
  color: var(--ink);
}
</style>
