<script setup lang="ts">
// Inline, because an SVG in an <img> cannot use the page's fonts.
defineProps<{ svg: string }>()
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- our own art, whose text svgOf has escaped -->
  <span class="inline-art" v-html="svg" />
</template>

<style>
/* :where has no specificity, so any rule of the caller's sets the size. */
:where(.inline-art) {
  display: inline-block;
  flex: none;
  vertical-align: middle;
  user-select: none;
}
.inline-art > svg {
  display: block;
  width: 100%;
}
</style>
