import iconv from 'iconv-lite'
import type { Random } from '../../engine'

const WORDS = [
  ...'\n\r\t "\\{}[],:;>-+0 1 2 9。，：；→７𠮷\u200b\u2028\ufeff\0',
  ...'-- null true 1e999 -1 0.5 __proto__ constructor'.split(' '),
  ...'Round R2 第十回合 Players: Leader: Note: End: plants Cards: Options: takes hand up down 吃 手牌 的 明'.split(' '),
  ...'bat cub vulture warthog b7 e10 t4 g2 n4h withered 枯萎 meat x9 Red Green'.split(' '),
]

const VALUES = [
  ...[null, true, false, 0, 1, 2, 3, 4, 5, 9, 10, -1, 0.5, 1e21, '', 'constructor', [], {}, [[], []], [0, 0]],
  ...'up down bat cub grass refill draw play plant warthog scavenge gap misplay result'.split(' '),
  ...['buffalo 7', 'grass 2', 'nut 4 harvest', { seat: 1, side: 'up' }, { seat: 0, card: 'down' }],
]

function mutateText(text: string, random: Random): string {
  const at = random.below(text.length + 1)
  const end = at + random.below(12)
  const lines = text.split('\n')
  const line = random.below(lines.length)
  return random.pick([
    () => text.slice(0, at) + text.slice(end),
    () => text.slice(0, at) + random.pick(WORDS) + text.slice(at),
    () => text.slice(0, at) + random.pick(WORDS) + text.slice(end),
    () => text.slice(0, at) + text.slice(at, end).repeat(random.below(200)) + text.slice(end),
    () => text.slice(0, at) + text.slice(at).replace(/\d/, String(random.below(10))),
    () => text.slice(0, at),
    () => lines.filter((_, index) => index !== line).join('\n'),
    () => [...lines.slice(0, line), random.pick(lines), ...lines.slice(line + random.below(2))].join('\n'),
  ])()
}

function placesIn(value: unknown): [holder: Record<string, unknown>, key: string][] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => [[value, key], ...placesIn(inner)])
}

/** Keeps the JSON valid, so that the checks behind the parser are reached. */
function mutateJson(text: string, random: Random): string {
  const value = JSON.parse(text)
  const places = placesIn(value)
  if (places.length === 0) return text
  const [holder, key] = random.pick(places)
  const [donor, donorKey] = random.pick(random.below(4) ? places.filter(([, other]) => other === key) : places)
  random.pick([
    () => (holder[key] = structuredClone(random.pick(VALUES))),
    () => (holder[key] = structuredClone(donor[donorKey])),
    () => (holder[key] = structuredClone(donor[donorKey])),
    () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key)),
    () => (Array.isArray(holder) ? holder.push(structuredClone(holder[key])) : (holder.later = random.pick(VALUES))),
  ])()
  return JSON.stringify(value)
}

/** A sample with a few random changes, saved in some encoding. */
export function mutated(sample: string, random: Random): Buffer {
  const change = sample.startsWith('{') && random.below(3) > 0 ? mutateJson : mutateText
  let text = sample
  for (let changes = 1 + random.below(3); changes > 0; changes--) text = change(text, random)
  if (random.below(8) > 0) return Buffer.from(text)
  const bytes = iconv.encode(text, random.pick(['utf8', 'utf16le', 'utf16be', 'big5']), { addBOM: random.below(2) > 0 })
  if (bytes.length > 0 && random.below(2)) bytes[random.below(bytes.length)] = random.below(256)
  return bytes
}
