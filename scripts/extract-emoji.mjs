// Copies the few Fluent Emoji that the cards use into src-shared/picture/art/emoji.json, so the whole set is never bundled.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const { icons } = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json')

const WANTED = {
  elephant: 'elephant',
  buffalo: 'water-buffalo',
  monkey: 'monkey',
  tiger: 'tiger',
  bat: 'bat',
  snake: 'snake',
  nut: 'chestnut',
  meat: 'meat-on-bone',
  crown: 'crown',
  basket: 'basket',
  trophy: 'trophy',
  flower: 'hibiscus',
}

function pathsOf(name) {
  const tags = [...icons[name].body.matchAll(/<(\w+)([^>]*)>/g)].filter((tag) => tag[0] !== '<g fill="none">')
  return tags.map(([tag, element, attributes]) => {
    const {
      d,
      fill,
      'fill-rule': rule,
      'clip-rule': clip,
      ...others
    } = Object.fromEntries([...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map((match) => match.slice(1)))
    if (element !== 'path' || Object.keys(others).length > 0) throw new Error(`${name} is not plain paths: ${tag}`)
    return { path: d, fill, ...((rule ?? clip) === 'evenodd' && { evenOdd: true }) }
  })
}

const credit =
  'Fluent Emoji, copyright (c) Microsoft Corporation, MIT licence: https://github.com/microsoft/fluentui-emoji'
const pictures = Object.fromEntries(Object.entries(WANTED).map(([name, icon]) => [name, pathsOf(icon)]))
writeFileSync(
  new URL('../src-shared/picture/art/emoji.json', import.meta.url),
  JSON.stringify({ credit, pictures }, null, 2),
)
