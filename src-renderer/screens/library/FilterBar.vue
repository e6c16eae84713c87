<script setup lang="ts">
import { storeToRefs } from 'pinia'
import type { Facet } from '@shared/api/library'
import { HIGHLIGHT_IDS, HIGHLIGHTS } from '@shared/game/events'
import { RULEBOOK, SECTIONS } from '@shared/words/rulebook'
import { excerpt } from '@shared/text/typing'
import { t } from '../../base/language'
import { useLibrary } from './store'

/** Without `players`, the screen has its own way to choose one. */
defineProps<{ players?: readonly Facet[]; tags: readonly Facet[] }>()
const { filters } = storeToRefs(useLibrary())

const facetLabel = ({ name, games }: Facet): string => `${excerpt(t(name))} (${games})`
</script>

<template>
  <div class="filters" role="search">
    <label class="words">
      {{ t('Search', '搜尋') }}
      <input
        v-model="filters.words"
        type="search"
        maxlength="500"
        :placeholder="t('Titles, names, tags and notes', '標題、名字、標籤和筆記')"
      />
    </label>
    <label v-if="players">
      {{ t('Player', '玩家') }}
      <select v-model="filters.player" data-testid="filter-player">
        <option value="">{{ t('Anyone', '不限') }}</option>
        <option v-for="player in players" :key="player.key" :value="player.key">{{ facetLabel(player) }}</option>
      </select>
    </label>
    <label v-if="tags.length > 0 || filters.tag">
      {{ t('Tag', '標籤') }}
      <select v-model="filters.tag" data-testid="filter-tag">
        <option value="">{{ t('Any', '不限') }}</option>
        <option v-for="tag in tags" :key="tag.key" :value="tag.key">{{ facetLabel(tag) }}</option>
      </select>
    </label>
    <label class="happened">
      {{ t('What happened', '發生過的事') }}
      <select v-model="filters.happened" data-testid="filter-happened">
        <option value="">{{ t('Anything', '不限') }}</option>
        <option v-for="id in HIGHLIGHT_IDS" :key="id" :value="id">{{ t(HIGHLIGHTS[id].words) }}</option>
        <optgroup v-for="{ title, clauses } in SECTIONS" :key="title.en" :label="t('Rule: ', '規則：') + t(title)">
          <option v-for="id in clauses" :key="id" :value="id">{{ t(RULEBOOK[id].title) }}</option>
        </optgroup>
      </select>
    </label>
    <label class="day">{{ t('From', '開始日期') }}<input v-model="filters.from" type="date" max="9999-12-31" /></label>
    <label class="day">{{ t('To', '結束日期') }}<input v-model="filters.to" type="date" max="9999-12-31" /></label>
  </div>
</template>

<style scoped>
.filters {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
}
label {
  display: grid;
  flex: 1 1 7.5rem;
  min-width: 0;
  color: var(--soft-ink);
  font-size: 0.82rem;
  font-weight: 700;
}
input,
select {
  width: 100%;
  height: 2.4rem;
  color: var(--ink);
  font-size: 0.95rem;
  font-weight: 500;
}
.words {
  flex: 3 1 15rem;
}
.happened {
  flex: 2 1 12rem;
}
.day {
  flex: 0 1 9.5rem;
}
</style>
