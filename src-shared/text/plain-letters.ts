import { fold } from './typing'

/** Letters that Unicode does not take apart, as an English keyboard types them. */
const TYPED_AS: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' }

/** `fold`, and without accents: José is found as Jose. */
export const plainLetters = (typed: string): string =>
  fold(typed.replace(/[`´′]/g, "'"))
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[øłđıßæœς]/g, (letter) => TYPED_AS[letter])
