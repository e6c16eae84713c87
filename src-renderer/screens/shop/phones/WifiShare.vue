<script setup lang="ts">
import { Printer, TriangleAlert, Wifi } from '@lucide/vue'
import { computed } from 'vue'
import { z } from 'zod'
import { USUAL_PORT, type NetworkAddress } from '@shared/api/phones'
import { qrSvg } from '@shared/picture/paper/table-card'
import { plural, say, type Text } from '@shared/text/text'
import { useDraft } from '../../../base/drafts'
import { t } from '../../../base/language'
import { useWifi } from '../use-wifi'
import WifiTrouble from './WifiTrouble.vue'

const KIND_WORDS: Record<NetworkAddress['kind'], Text> = {
  wifi: say('Wi-Fi', 'Wi-Fi'),
  network: say('Local network', '區域網路'),
  virtual: say('Virtual or VPN', '虛擬網路或 VPN'),
  public: say('May be open to the internet', '可能直接連到網際網路'),
  'this-computer': say('This computer only', '僅限這台電腦'),
}

const { addresses, shared, share, stop } = useWifi()
const preferred = useDraft('wifi-address', z.string())
const find = (wanted?: string) => addresses.value?.find(({ address }) => address === wanted)
const chosen = computed(() =>
  shared.value ? find(shared.value.address) : (find(preferred.value) ?? addresses.value?.[0]),
)

async function choose(address: string): Promise<void> {
  preferred.value = address
  if (shared.value) await share(address)
}
const toggle = () => (shared.value ? stop() : chosen.value && share(chosen.value.address))

const code = computed(() => shared.value && `data:image/svg+xml,${encodeURIComponent(qrSvg(shared.value.url))}`)

const warning = computed(() => {
  if (shared.value && !chosen.value)
    return say(
      'This computer has lost that address. Reconnect it, or choose another.',
      '這台電腦已經沒有這個位址了。請重新連線，或改選別的位址。',
    )
  if (chosen.value?.kind === 'this-computer')
    return say(
      'Phones cannot reach this address. Connect this computer to the shop’s Wi-Fi, and choose that.',
      '手機連不到這個位址。請讓這台電腦連上店裡的 Wi-Fi，再選那個位址。',
    )
  if (shared.value && shared.value.port !== USUAL_PORT)
    return say(
      'Another program has the usual port, so printed cards will not work this time. Use the code on this screen.',
      '平常用的連接埠被其他程式占用了，印好的桌卡這次無法使用，請掃描畫面上的 QR 碼。',
    )
  return undefined
})
</script>

<template>
  <section class="panel">
    <div class="stack">
      <h2 class="inline">
        <Wifi /><span id="wifi-title">{{ t('Share on this Wi-Fi', '在店裡的 Wi-Fi 分享') }}</span>
        <button
          type="button"
          role="switch"
          class="inline"
          :aria-checked="!!shared"
          aria-labelledby="wifi-title"
          :disabled="!shared && !chosen"
          data-testid="wifi-switch"
          @click="toggle"
        >
          {{ shared ? t('On', '開') : t('Off', '關') }}<i />
        </button>
      </h2>
      <p>
        {{
          t(
            'Anybody on this network can open the pocket edition, with your box, rule options, house notes and script. Your games, learners and other settings are not shared. Sharing stops when the app closes.',
            '同一個網路上的人都能開啟口袋版，內容包含店裡的牌、規則選項、本店附註和講稿。牌局、學習紀錄和其他設定不會分享。關閉程式就會停止分享。',
          )
        }}
      </p>
      <label class="row">
        <b>{{ t('Address', '位址') }}</b>
        <select
          :value="chosen?.address"
          data-testid="wifi-address"
          @change="choose(($event.target as HTMLSelectElement).value)"
        >
          <option v-for="{ address, adapter, kind } in addresses" :key="address" :value="address">
            {{ t(KIND_WORDS[kind]) }} · {{ address }} · {{ adapter }}
          </option>
        </select>
      </label>
      <p v-if="warning" class="warning inline" role="status"><TriangleAlert />{{ t(warning) }}</p>
      <WifiTrouble :port="shared?.port ?? USUAL_PORT" />
    </div>
    <figure v-if="shared" class="stack">
      <img :src="code" :alt="t('QR code of the address below', '下方網址的 QR 碼')" data-testid="wifi-code" />
      <b data-testid="wifi-url">{{ shared.url }}</b>
      <span class="fine-print" role="status" data-testid="wifi-visitors">
        {{
          shared.visitors > 0
            ? t(`Opened on ${plural(shared.visitors, 'device')}`, `已有 ${shared.visitors} 台裝置開啟`)
            : t('No phone has opened it yet', '還沒有手機開啟')
        }}
      </span>
      <RouterLink to="/teach/paper" class="button"><Printer />{{ t('Print table cards', '列印桌卡') }}</RouterLink>
    </figure>
    <p v-else class="no-code fine-print">
      {{ t('Switch it on, and the QR code shows here.', '開啟後，這裡會顯示 QR 碼。') }}
    </p>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 2rem;
  align-items: start;
  justify-content: center;
  padding: 1.2rem 1.4rem;
}
section > div {
  flex: 1 1 20rem;
  min-width: 0;
}
[role='switch'] {
  margin-left: auto;
  font-size: 1rem;
}
i {
  width: 3.2rem;
  height: 1.8rem;
  padding: 0.2rem;
  border-radius: 1rem;
  background: var(--edge);
}
i::before {
  content: '';
  display: block;
  width: 1.4rem;
  height: 1.4rem;
  border-radius: 50%;
  background: var(--card);
}
[aria-checked='true'] i {
  padding-left: 1.6rem;
  background: var(--leaf);
}
select {
  max-width: 100%;
}
.warning {
  padding: 0.4rem 0.7rem;
  border-radius: 0.55rem;
  background: var(--sun-wash);
}
figure,
.no-code {
  width: 15rem;
  margin: 0;
  text-align: center;
}
figure {
  gap: 0.3rem;
  overflow-wrap: anywhere;
}
img {
  border-radius: var(--radius);
}
.no-code {
  display: grid;
  place-items: center;
  aspect-ratio: 1;
  padding: 2rem;
  border: 2px dashed var(--line);
  border-radius: var(--radius);
}
</style>
