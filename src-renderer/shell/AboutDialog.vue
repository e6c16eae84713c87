<script setup lang="ts">
import { SOURCE_CREDIT, STAND_IN_NOTICE } from '@shared/words/rulebook'
import ModalDialog from '../base/ui/ModalDialog.vue'
import { t } from '../base/language'
import { useSettings } from '../base/settings'

const settings = useSettings()
</script>

<template>
  <ModalDialog :title="`Jungle Brunch ${settings.host.version}`">
    <div class="stack" tabindex="0">
      <p>{{ t('Learn the card game, replay it and study it.', '學會這款卡牌遊戲，重播牌局，研究每一步。') }}</p>
      <p>{{ t(SOURCE_CREDIT) }}</p>
      <p>{{ t(STAND_IN_NOTICE) }}</p>
      <p class="fine-print">
        {{
          t(
            'The app is free under the MIT licence, and uses the network only while you share the pocket edition on Wi-Fi. Pictures: Fluent Emoji by Microsoft (MIT), and our own. Icons: Lucide (ISC). Fonts: Nunito and Noto Sans TC (SIL Open Font License). The licences are in THIRD-PARTY-NOTICES.txt, which comes with the app.',
            '本程式以 MIT 授權免費提供，只有在 Wi-Fi 分享口袋版時才會使用網路。圖片：Microsoft Fluent Emoji（MIT）及自繪。圖示：Lucide（ISC）。字型：Nunito 與 Noto Sans TC（SIL 開放字型授權）。完整的授權條款請見程式隨附的 THIRD-PARTY-NOTICES.txt。',
          )
        }}
      </p>
    </div>
  </ModalDialog>
</template>
