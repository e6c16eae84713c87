<script setup lang="ts">
import { t } from '../../../base/language'

defineProps<{ port: number }>()
</script>

<template>
  <details>
    <summary>{{ t('A phone cannot open it?', '手機打不開？') }}</summary>
    <dl>
      <dt>{{ t('Another network', '不在同一個網路') }}</dt>
      <dd>
        {{
          t(
            'The phone must be on the same Wi-Fi as this computer, not on mobile data or a VPN. If there are several addresses, try another.',
            '手機要和這台電腦連同一個 Wi-Fi，不能用行動網路或 VPN。如果有好幾個位址，可以換一個試試。',
          )
        }}
      </dd>
      <dt>{{ t('A firewall', '防火牆') }}</dt>
      <dd>
        {{
          t(
            `Let Jungle Brunch accept incoming connections (TCP port ${port}). On Windows, also set this network to Private.`,
            `請允許 Jungle Brunch 接受連入的連線（TCP 連接埠 ${port}）。Windows 還要把這個網路設為「私人」。`,
          )
        }}
      </dd>
      <dt>{{ t('Guest Wi-Fi', '訪客 Wi-Fi') }}</dt>
      <dd>
        {{
          t(
            'It often keeps devices apart. Turn off “AP isolation” in the router, or put the pocket edition on a website instead.',
            '訪客網路常會隔開各台裝置。請在路由器關閉「AP 隔離」，或改把口袋版放到網站上。',
          )
        }}
      </dd>
      <dt>{{ t('An old table card', '桌卡過期') }}</dt>
      <dd>
        {{
          t(
            'The router may have given this computer a new address. Print new cards, or reserve the address in the router.',
            '路由器可能給了這台電腦新的位址。請重印桌卡，或在路由器裡把位址固定下來。',
          )
        }}
      </dd>
    </dl>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  color: var(--leaf-ink);
  font-weight: 700;
  cursor: pointer;
}
dl,
dd {
  margin: 0;
}
dt {
  margin-top: 0.5rem;
  font-weight: 800;
}
</style>
