<script setup lang="ts">
import { FolderDown, Globe } from '@lucide/vue'
import { ref } from 'vue'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import StorePage from '../StorePage.vue'
import WifiShare from './WifiShare.vue'
import { guarded } from '@shared/text/edition'

const isSaving = ref(false)
const folder = ref<string>()

async function save(): Promise<void> {
  isSaving.value = true
  folder.value = (await call('pocket.export', {}).finally(() => (isSaving.value = false))).folder
}
</script>

<template>
  <StorePage
    :title="t('Phones', '手機')"
    :about="
      t(
        'The pocket edition has the teach, the companion, the rules and the referee. There is nothing to install.',
        '口袋版有自動教學、小幫手、規則和裁判，不用安裝。',
      )
    "
  >
    <WifiShare />
    <section class="panel stack">
      <h2 class="inline"><Globe />{{ t('Or put it on your website', '或是放到店裡的網站') }}</h2>
      <p>
        {{
          t(
            'Upload the whole folder to any web host. It then works on mobile data too, and with this computer off. Save it again after you change your box or script.',
            '把整個資料夾上傳到任何網站空間，用行動網路也能開，這台電腦也不用開機。改過店裡的牌或講稿後，請重新儲存。',
          )
        }}
      </p>
      <div class="row">
        <button type="button" class="button" :disabled="isSaving" data-testid="save-pocket" @click="save">
          <FolderDown />{{ t('Save the pocket edition', '儲存口袋版') }}
        </button>
        <span role="status" data-testid="pocket-folder">{{
          folder && t(`Saved in ${guarded(folder)}`, `已儲存在 ${guarded(folder)}`)
        }}</span>
      </div>
    </section>
  </StorePage>
</template>

<style scoped>
section.stack {
  padding: 1.2rem 1.4rem;
}
span {
  overflow-wrap: anywhere;
}
</style>
