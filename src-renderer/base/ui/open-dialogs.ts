import { computed, shallowRef } from 'vue'

export const openDialogs = shallowRef<HTMLDialogElement[]>([])
export const topDialog = computed(() => openDialogs.value.at(-1))
