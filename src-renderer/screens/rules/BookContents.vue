<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { CardSet } from '@shared/game/card-set'
import type { Options } from '@shared/game/options'
import { clauseWords, RULEBOOK, SECTIONS } from '@shared/words/rulebook'
import { CARD_PAGE_IDS, CARD_PAGES } from '@shared/words/rulebook/card-pages'
import { MAX_QUERY, searchRulebook } from '@shared/words/rulebook/search'
import { plural, say } from '@shared/text/text'
import { t } from '../../base/language'
import { useShortcuts } from '../../base/shortcuts'
import { cardLink, clauseLink } from '../../base/links'
import CardEmblem from './CardEmblem.vue'

const { options } = defineProps<{ cards: CardSet; options: Options }>()
const route = useRoute()
const router = useRouter()
const box = useTemplateRef('box')
const list = useTemplateRef('list')

const query = ref('')
const results = computed(() =>
  query.value.trim() === ''
    ? undefined
    : searchRulebook(query.value).map((found) =>
        'card' in found
          ? {
              to: cardLink(found.card),
              card: found.card,
              ...CARD_PAGES[found.card],
              text: CARD_PAGES[found.card].about,
            }
          : {
              to: clauseLink(found.clause),
              card: undefined,
              title: RULEBOOK[found.clause].title,
              text: clauseWords(found.clause, options),
            },
      ),
)

function openFirst(event: KeyboardEvent): void {
  const first = results.value?.at(0)
  // An input method's Enter only ends its word.
  if (first && !event.isComposing) void router.push(first.to)
}

function showCurrent(): void {
  const link = list.value?.querySelector<HTMLElement>('[aria-current]')
  if (!list.value || !link) return
  const top = link.offsetTop - list.value.scrollTop
  if (top < 0 || top + link.offsetHeight > list.value.clientHeight)
    list.value.scrollTop = link.offsetTop - list.value.clientHeight / 2
}
onMounted(showCurrent)
watch(
  () => route.path,
  () => nextTick(showCurrent),
)
watch(query, () => list.value?.scrollTo(0, 0))

const SEARCH = say('Search the rules', '搜尋規則')
useShortcuts([{ keys: ['/', 'Ctrl+f'], label: SEARCH, run: () => (box.value?.focus(), box.value?.select()) }])
</script>

<template>
  <nav class="panel" :aria-label="t('Contents', '目錄')">
    <input
      ref="box"
      v-model="query"
      type="search"
      :maxlength="MAX_QUERY"
      :aria-label="t(SEARCH)"
      :placeholder="t('Search: draw, baby, win…', '搜尋：平手、核桃、怎麼贏…')"
      data-testid="rule-search"
      @keydown.enter="openFirst"
    />
    <div ref="list" class="list">
      <p :class="results ? 'fine-print' : 'visually-hidden'" role="status">
        <template v-if="results?.length">
          {{ t(`${plural(results.length, 'page')} found`, `找到 ${results.length} 頁`) }}
        </template>
        <template v-else-if="results">
          {{ t('Nothing found. Try a card’s name, or another word.', '找不到。試試卡片的名字，或換個說法。') }}
        </template>
      </p>
      <template v-if="results">
        <RouterLink v-for="{ to, card, title, text } in results" :key="to" :to="to" class="found" data-testid="found">
          <strong><CardEmblem v-if="card" :id="card" :cards="cards" />{{ t(title) }}</strong>
          <span class="fine-print">{{ t(text) }}</span>
        </RouterLink>
      </template>
      <template v-else>
        <RouterLink to="/rules">
          <strong>{{ t('The whole book', '完整規則') }}</strong>
        </RouterLink>
        <section v-for="{ title, clauses } in SECTIONS" :key="clauses[0]">
          <h2>{{ t(title) }}</h2>
          <RouterLink v-for="id in clauses" :key="id" :to="clauseLink(id)">{{ t(RULEBOOK[id].title) }}</RouterLink>
        </section>
        <section>
          <h2>{{ t('The cards', '卡片') }}</h2>
          <RouterLink v-for="id in CARD_PAGE_IDS" :key="id" :to="cardLink(id)">
            {{ t(CARD_PAGES[id].title) }}
          </RouterLink>
        </section>
      </template>
    </div>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  min-height: 0;
  margin: 0.6rem 0;
  overflow: hidden;
}
input {
  flex: none;
  margin: 0.6rem;
}
.list {
  position: relative;
  overflow-y: auto;
  font-size: 0.95rem;
}
h2 {
  padding: 0.3rem 0.8rem;
  background: var(--leaf-wash);
  color: var(--leaf-ink);
  font-size: 0.85rem;
}
p {
  padding: 0 0.8rem 0.2rem;
}
a {
  display: block;
  padding: 0.22rem 0.6rem 0.22rem 0.5rem;
  border-left: 0.3rem solid transparent;
  outline-offset: -3px;
  color: inherit;
  text-decoration: none;
}
a:hover {
  background: var(--hover);
}
a[aria-current] {
  border-color: var(--caution);
  background: var(--sun-wash);
}
.found strong {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}
.found strong > * {
  width: 1.3rem;
}
.found .fine-print {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-height: 1.3;
}
@container window (orientation: portrait) and (width < 38rem) {
  a {
    padding-block: 0.65rem;
  }
}
</style>
