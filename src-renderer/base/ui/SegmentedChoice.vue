<script setup lang="ts" generic="Value extends string | number | boolean">
defineProps<{ label: string; choices: readonly { value: Value; label: string; title?: string }[] }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="choice in choices"
      :key="String(choice.value)"
      type="button"
      :aria-pressed="choice.value === chosen"
      :aria-label="choice.title"
      :title="choice.title"
      :data-value="choice.value"
      @click="chosen = choice.value"
    >
      <slot :choice="choice">{{ choice.label }}</slot>
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: inline-flex;
  flex-wrap: wrap;
  padding: 0.15rem;
  border-radius: 1.1rem;
  background: var(--well);
  color: var(--ink);
}
button {
  display: inline-flex;
  flex: 1 1 auto;
  gap: 0.3rem;
  align-items: center;
  justify-content: center;
  min-height: 1.8rem;
  padding: 0 0.7rem;
  border-radius: 1rem;
  font-size: 0.9rem;
  font-weight: 700;
  white-space: nowrap;
}
button:hover {
  background: var(--hover);
}
button[aria-pressed='true'] {
  background: var(--leaf);
  color: var(--on-leaf);
}
/* A seat's own colour would sink into the green. */
button[aria-pressed='true'] :deep(.seat-mark) {
  border-radius: 50%;
  background: var(--card);
  box-shadow: 0 0 0 0.18em var(--card);
}
@container window (orientation: portrait) and (width < 38rem) {
  .segments {
    padding: 0;
    border-radius: 1.4rem;
  }
  button {
    border-radius: 1.4rem;
  }
}
</style>
