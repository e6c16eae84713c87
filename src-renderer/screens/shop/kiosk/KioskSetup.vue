<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed, ref } from 'vue'
import { IDLE_MINUTES, PIN_DIGITS } from '@shared/api/kiosk'
import { call } from '../../../base/api'
import { t } from '../../../base/language'
import { useSettings } from '../../../base/settings'
import CustomerLanguages from '../teach/CustomerLanguages.vue'
import StorePage from '../StorePage.vue'
import SegmentedChoice from '../../../base/ui/SegmentedChoice.vue'
import { useKiosk } from '../../../base/kiosk'

const { min, max } = PIN_DIGITS
const kiosk = useKiosk()
const { nativePickers: isDesktop } = useSettings().host
const idleMinutes = ref(kiosk.state.idleMinutes)
const pin = ref('')
const again = ref('')

const keepsPin = computed(() => kiosk.state.hasPin && pin.value === '' && again.value === '')
const mismatch = computed(() => again.value !== '' && !pin.value.startsWith(again.value))
const ready = computed(() => keepsPin.value || (pin.value.length >= min && pin.value === again.value))

async function lock(): Promise<void> {
  await call('kiosk.lock', { pin: keepsPin.value ? undefined : pin.value, idleMinutes: idleMinutes.value })
  // A browser that refuses to go full screen is locked all the same.
  if (!isDesktop) await document.documentElement.requestFullscreen().catch(() => undefined)
}
</script>

<template>
  <StorePage
    :title="t('Kiosk', '自助模式')"
    :about="t('Full screen, for customers on their own.', '全螢幕，讓客人自己操作。')"
  >
    <div class="columns">
      <form class="panel stack" @submit.prevent="lock">
        <label>
          {{
            kiosk.state.hasPin
              ? t('New staff PIN (leave empty to keep the last)', '新的店員密碼（留空就沿用上次的）')
              : t('Staff PIN', '店員密碼')
          }}
          <input
            v-model="pin"
            type="password"
            inputmode="numeric"
            autocomplete="new-password"
            :maxlength="max"
            :placeholder="t(`${min} to ${max} digits`, `${min} 到 ${max} 位數字`)"
            data-testid="pin"
          />
        </label>
        <label>
          {{ t('The same again', '再輸入一次') }}
          <input
            v-model="again"
            type="password"
            inputmode="numeric"
            autocomplete="new-password"
            :maxlength="max"
            :aria-invalid="mismatch"
            data-testid="pin-again"
          />
          <span v-if="mismatch" class="fault" role="alert">{{
            t('The two PINs differ.', '兩次輸入的密碼不一樣。')
          }}</span>
        </label>
        <b>{{ t('The customers’ language', '客人的語言') }}</b>
        <CustomerLanguages />
        <b>{{ t('Start afresh when left alone for', '閒置多久就重新開始') }}</b>
        <SegmentedChoice
          v-model="idleMinutes"
          :choices="IDLE_MINUTES.map((value) => ({ value, label: t(`${value} min`, `${value} 分鐘`) }))"
          :label="t('Idle time', '閒置時間')"
        />
        <button class="button primary big" :disabled="!ready" data-testid="lock">
          <Lock />{{ t('Lock and start', '鎖定並開始') }}
        </button>
      </form>
      <dl>
        <dt>{{ t('Customers can', '客人可以') }}</dt>
        <dd>
          {{
            t(
              'watch the teach, take lessons, practise, ask the referee and read the rules.',
              '看教學、上課程、練習對戰、問裁判、查規則。',
            )
          }}
        </dd>
        <dt>{{ t('They cannot', '客人不能') }}</dt>
        <dd>
          {{
            t(
              'reach your settings, files or saved games. What they do is erased for the next group.',
              '碰到設定、檔案或已儲存的牌局。換下一組時，他們留下的東西都會清掉。',
            )
          }}
        </dd>
        <dt>{{ t('To get out', '要離開時') }}</dt>
        <dd>{{ t('tap the padlock at top right, and give the PIN.', '點右上角的鎖頭，輸入密碼。') }}</dd>
        <dt>{{ t('If you forget the PIN', '忘記密碼時') }}</dt>
        <dd>
          {{
            t(
              'end the app, and delete this file. Nothing else is lost.',
              '結束程式，再刪除這個檔案。其他資料都不受影響。',
            )
          }}
          <code>{{ kiosk.state.file }}</code>
        </dd>
      </dl>
    </div>
  </StorePage>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
  gap: 2rem;
  align-items: start;
}
form {
  padding: 1.2rem 1.4rem;
}
label {
  display: grid;
  gap: 0.2rem;
  font-weight: 700;
}
.fault {
  color: var(--danger);
}
dl {
  margin: 0;
}
dt {
  margin-top: 0.9rem;
  font-weight: 800;
}
dd {
  margin: 0;
}
code {
  display: block;
  overflow-wrap: anywhere;
}
</style>
