<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { t } from '../../base/language'
import IconButton from '../../base/ui/IconButton.vue'
import { useWatch } from './store'

const game = useWatch()
</script>

<template>
  <IconButton
    data-repeats
    :icon="Undo2"
    :label="t('Undo', '復原')"
    :disabled="!game.view?.canUndo"
    data-testid="undo"
    @click="game.undo"
  />
  <IconButton
    data-repeats
    :icon="Redo2"
    :label="t('Redo', '重做')"
    :disabled="!game.view?.canRedo"
    data-testid="redo"
    @click="game.redo"
  />
</template>
