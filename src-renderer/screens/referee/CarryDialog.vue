<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import type { Refereed } from '@shared/api/referee'
import type { Problem } from '@shared/text/problem'
import { listOf, say } from '@shared/text/text'
import { call, useReply } from '../../base/api'
import { base64Of, download } from '../../base/files'
import { language, t } from '../../base/language'
import { notify } from '../../base/toasts'
import ModalDialog from '../../base/ui/ModalDialog.vue'

// Where there is no library to save in, a game leaves as text or as a file.
const { game } = defineProps<{ game: Refereed }>()
const box = useTemplateRef('box')
const failure = ref<Problem>()
const carried = useReply(
  () => ({ game, language: language.value }),
  (params, signal) => call('referee.export', params, signal),
  failure,
)

async function copy(text: string): Promise<void> {
  box.value?.select()
  box.value?.setSelectionRange(0, text.length)
  try {
    // A page on plain http has only the older way.
    if (!document.execCommand('copy')) await navigator.clipboard.writeText(text)
    notify(say('Copied.', '已複製。'))
  } catch {
    notify(say('Hold a finger on the text to copy it.', '請長按文字來複製。'))
  }
}

const save = async ({ name, text }: { name: string; text: string }) => download(name, await base64Of(new Blob([text])))
</script>

<template>
  <ModalDialog :title="t('Keep this game', '帶走這場牌局')">
    <p v-if="failure" role="alert">{{ t(failure.text) }}</p>
    <div v-else-if="carried" class="stack">
      <p>
        {{
          t(
            'Send the text or the file to a computer. Jungle Brunch there opens either under Games, to replay and review.',
            '把文字或檔案傳到電腦，就能在 Jungle Brunch 的「牌局」裡開啟，重播或覆盤。',
          )
        }}
      </p>
      <textarea
        ref="box"
        readonly
        rows="8"
        :value="carried.text"
        :aria-label="t('Game text', '文字牌譜')"
        data-testid="game-text"
      />
      <p v-if="carried.dropped.length > 0" class="fine-print">
        {{ t('Only the file holds: ', '只有檔案包含：') }}{{ t(listOf(carried.dropped)) }}
      </p>
    </div>
    <template v-if="carried" #actions>
      <button type="button" class="button" data-testid="save-file" @click="save(carried.file)">
        <Download />{{ t('Save a file', '儲存檔案') }}
      </button>
      <button type="button" class="button primary" data-testid="copy" @click="copy(carried.text)">
        <Copy />{{ t('Copy the text', '複製文字') }}
      </button>
    </template>
  </ModalDialog>
</template>
