<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { z } from 'zod'
import { MAX_PASTED, type TextCheck } from '@shared/api/entry'
import type { ProblemData } from '@shared/text/problem'
import { playerWords } from '@shared/game/seats'
import { listOf, plural, say } from '@shared/text/text'
import { call } from '../../base/api'
import { useDraft } from '../../base/drafts'
import { t } from '../../base/language'
import { entryLink } from '../../base/links'

const PAUSE_MS = 200
const MAX_NUMBERED_LINES = 2000
const SAMPLE = say(
  'Players: Ann, Ben\n\nRound 1\nPlants: grass 3, banana 2, nut 1\nAnn: buffalo 7, cub\nBen: elephant 8, tiger 4',
  '玩家：小明、小華\n\n第1回合\n植物：草3、香蕉2、核果1\n小明：水牛7、幼幼卡\n小華：大象8、老虎4',
)
const TOO_LONG: ProblemData = {
  code: 'too-long',
  text: say(
    `The text is longer than ${MAX_PASTED.toLocaleString('en')} characters.`,
    `文字超過 ${MAX_PASTED.toLocaleString('en')} 個字。`,
  ),
}

const router = useRouter()
const box = useTemplateRef('box')
const draft = useDraft('pasted', z.string())
const text = computed({ get: () => draft.value ?? '', set: (typed) => (draft.value = typed || undefined) })
const check = shallowRef<TextCheck>()
const scrolled = ref(0)
const saving = ref(false)

watch(
  text,
  (typed, _, onCleanup) => {
    if (!typed.trim() || typed.length > MAX_PASTED)
      return void (check.value = typed.trim() ? { problems: [TOO_LONG] } : undefined)
    const controller = new AbortController()
    const timer = setTimeout(async () => {
      check.value = await call('entry.checkText', { text: typed }, controller.signal)
    }, PAUSE_MS)
    onCleanup(() => (clearTimeout(timer), controller.abort()))
  },
  { immediate: true },
)

const game = computed(() => (check.value && 'players' in check.value ? check.value : undefined))
const faults = computed(() =>
  check.value && 'problems' in check.value ? check.value.problems : (game.value?.warnings ?? []),
)
const tone = computed(() => (game.value ? 'warning' : 'error'))
const lines = computed(() => text.value.split('\n', MAX_NUMBERED_LINES).length)

const summary = computed(() => {
  if (!game.value) return ''
  const { players, rounds } = game.value
  const names = t(listOf(players.map(playerWords)))
  return t(`${names}: ${plural(rounds, 'round')}.`, `${names}，共 ${rounds} 回合。`)
})

function goToLine(line = 1): void {
  if (!box.value) return
  const all = text.value.split('\n')
  const start = all.slice(0, line - 1).reduce((length, words) => length + words.length + 1, 0)
  box.value.focus()
  box.value.setSelectionRange(start, start + (all[line - 1]?.length ?? 0))
  box.value.scrollTop = (line - 3) * parseFloat(getComputedStyle(box.value).lineHeight)
}

async function save(): Promise<void> {
  saving.value = true
  try {
    const { id } = await call('entry.paste', { text: text.value })
    draft.value = undefined
    await router.replace(entryLink(id))
  } finally {
    saving.value = false
  }
}
</script>

<template>
  <form class="stack" @submit.prevent="save">
    <h2>{{ t('Or paste game text', '或貼上文字牌譜') }}</h2>
    <div class="paper">
      <div class="lines" :style="{ translate: `0 ${-scrolled}px` }" aria-hidden="true">
        <div v-for="line in lines" :key="line" :class="{ [tone]: faults.some((fault) => fault.line === line) }">
          <span>{{ line }}</span>
        </div>
      </div>
      <textarea
        ref="box"
        v-model="text"
        wrap="off"
        spellcheck="false"
        :placeholder="t(SAMPLE)"
        :aria-label="t('Game text', '文字牌譜')"
        :aria-invalid="Boolean(check && !game)"
        data-testid="game-text"
        @scroll="scrolled = box?.scrollTop ?? 0"
      />
    </div>
    <div class="findings stack" role="status" data-testid="findings">
      <p v-if="game">{{ summary }}</p>
      <button v-for="(fault, i) in faults" :key="i" type="button" :class="tone" @click="goToLine(fault.line)">
        {{ t(fault.text) }}
      </button>
    </div>
    <button class="button big primary" :disabled="!game || saving" data-testid="paste">
      {{ t('Add this game', '加入這場牌局') }}
    </button>
  </form>
</template>

<style scoped>
h2 {
  line-height: 3rem;
}
.paper {
  position: relative;
  flex: 1;
  min-height: 14rem;
  overflow: clip;
  line-height: 1.5rem;
}
textarea {
  position: absolute;
  inset: 0;
  width: 100%;
  padding: 0.4rem 0.4rem 0.4rem 2.8rem;
  outline-offset: -3px;
  background: none;
  resize: none;
}
.lines {
  position: absolute;
  inset: calc(0.4rem + 1px) 1px auto;
}
.lines div {
  height: 1.5rem;
}
.lines span {
  display: block;
  width: 2.1rem;
  color: var(--soft-ink);
  font-size: 0.8rem;
  text-align: end;
}
.findings {
  gap: 0.2rem;
  min-height: 2rem;
  max-height: 7rem;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.findings button {
  padding: 0.25rem 0.6rem;
  border-radius: 0.4rem;
  text-align: start;
}
.error {
  background: var(--danger-wash);
}
.warning {
  background: var(--sun-wash);
}
</style>
