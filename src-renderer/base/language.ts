import { ref, watchEffect } from 'vue'
import { say, type Language, type Text } from '@shared/text/text'
import { shown } from '@shared/text/edition'

/** The language of this window. */
export const language = ref<Language>('en')

watchEffect(() => (document.documentElement.lang = language.value))

/** Words in this window's language, with the edition's names: `t(text)`, or `t('Play', '播放')`. */
export function t(text: Text): string
export function t(en: string, zh: string): string
export function t(text: Text | string, zh = ''): string {
  return shown(typeof text === 'string' ? say(text, zh) : text, language.value)
}
