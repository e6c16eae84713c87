import { ref, watchEffect } from 'vue'
import type { Language, Text } from '@shared/text/text'

/** The language of this window. */
export const language = ref<Language>('en')

watchEffect(() => (document.documentElement.lang = language.value))

/** Words in this window's language: `t(text)`, or `t('Play', '播放')`. */
export function t(text: Text): string
export function t(en: string, zh: string): string
export function t(text: Text | string, zh = ''): string {
  if (typeof text !== 'string') return text[language.value]
  return language.value === 'en' ? text : zh
}
