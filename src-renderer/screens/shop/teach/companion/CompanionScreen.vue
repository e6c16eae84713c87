<script setup lang="ts">
import CustomerTools from '../CustomerTools.vue'
import { useCustomersScreen } from '../presentation'
import CompanionView from './CompanionView.vue'

useCustomersScreen(() => 'companion')
</script>

<template>
  <CompanionView><CustomerTools /></CompanionView>
</template>
