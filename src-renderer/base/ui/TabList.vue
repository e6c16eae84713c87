<script setup lang="ts" generic="Id extends string">
defineProps<{ label: string; tabs: readonly { id: Id; label: string }[] }>()
const current = defineModel<Id>({ required: true })
</script>

<template>
  <div class="tabs" role="tablist" :aria-label="label">
    <button
      v-for="tab in tabs"
      :key="tab.id"
      type="button"
      role="tab"
      :aria-selected="tab.id === current"
      :data-tab="tab.id"
      @click="current = tab.id"
    >
      {{ tab.label }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  border-bottom: 1px solid var(--line);
}
button {
  flex: 1 1 auto;
  padding: 0.4rem 0.4rem 0.25rem;
  border-bottom: 0.2rem solid transparent;
  outline-offset: -3px;
  color: var(--soft-ink);
  font-size: 0.95rem;
  font-weight: 700;
  white-space: nowrap;
}
button:hover {
  background: var(--hover);
}
button[aria-selected='true'] {
  border-color: var(--leaf);
  color: var(--leaf-ink);
}
</style>
