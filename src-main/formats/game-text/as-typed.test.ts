import { describe, expect, test } from 'vitest'
import { Problem } from '@shared/text/problem'
import { LANGUAGES } from '@shared/text/text'
import { Random } from '../../engine'
import { parseGame } from '../read'
import { makeReplayFile } from '../replay-file'
import { wilfulGame } from '../testing/games'
import { makeGameText, parseGameText } from '.'

const ENGLISH = `Players: Ann, Ben
Round 1
Plants: grass 3, grass 3, banana 2, nut 1
Ann: buffalo 7, cub
Ben: elephant 8, bat > Ann up
Round 2
Plants: banana 4, grass 2, nut 2
Ann: tiger 4, tiger 6
Ben: monkey 5, buffalo 2; takes banana 2`
const CHINESE = `玩家：小明、小華
第1回合
植物：草3、草3、香蕉2、核果1
小明：水牛7、幼幼卡
小華：大象8、蝙蝠→小明的明牌
第2回合
植物：香蕉4、草2、核果2
小明：老虎4、老虎6
小華：猴子5、水牛2；吃 香蕉2`

const notesOf = (record) => record.notes.map(({ text }) => text).join('\n')

function changed(from, to) {
  const base = [ENGLISH, CHINESE].find((text) => text.replace(from, to) !== text)
  return { clean: parseGameText(base), ...parseGameText(base.replace(from, to)) }
}

describe.each([
  ['English', ENGLISH],
  ['Chinese', CHINESE],
])('dress on every line of %s', (_, text) => {
  test.each([
    ...['• ', '\uf0b7\t', 'o\t', '> > ', '- [x] ', '3. ', '(2) ', '一、', '① ', '### ', '👉 '].map((start) => [
      /^/gm,
      start,
    ]),
    ...[
      '[9/5/26, 7:41:07 PM] Ann: ',
      '09/05/2026, 19:41 - Zed: ',
      '下午07:41\t小明\t',
      '19:41 Zed ',
      '[19:41] <zed> ',
    ].map((start) => [/^/gm, start]),
    [/^.+$/gm, '**$&**'],
    [/^.+$/gm, '*$&*'],
    [/^.+$/gm, '"$&"'],
    [/^.+$/gm, '<p>$&<br/></p>'],
    [/^.+$/gm, '\x1b[1;31m$&\x1b[m'],
    [/^(.+?)[:：]/gm, '[b]$1[/b]:'],
    [/^(.+?)[:：]/gm, '__$1:__'],
    [/^(.+?)[:：]/gm, '【$1】'],
    [/^[^]+$/, '[quote="Ann"]\n```text\n$&\n```\n[/quote]'],
    [/: |：/g, ' — '],
    [/: |：/g, ' = '],
    [/: |, |：|、/g, '\t'],
    [/: |, |：|、/g, ','],
    [/: |, |：|、/g, ' | '],
    [/(, |、|; |；)/g, '$1\n'],
    [/: |, |：|、/g, (mark) => (/[:：]/.test(mark) ? ':\n- ' : '\n- ')],
  ])('%s as %j', (from, to) => expect(parseGameText(text.replace(from, to))).toEqual(parseGameText(text)))
})

test.each([
  ['grass 3, grass 3', '2x grass 3'],
  ['grass 3, grass 3, banana 2,', '2 × grass 3 banana 2'],
  ['草3、草3', '兩張草3'],
  ['草3、草3、', '草3 2張 '],
  ['bat >', 'bat \uf0e0'],
  ['bat >', 'bat on'],
  ['bat > Ann up', 'bat (Ann up)'],
  ['bat > Ann up', 'bat\n> Ann “buffalo 7”'],
  ['蝙蝠→', '蝙蝠放在'],
  ['; takes', '\nBen takes'],
  ['Round 1', 'Round one (Ann leads)'],
  ['Round 2\n', '2nd round: '],
  ['第1回合', '第一回合（小明先手）'],
  ['Ann, Ben', '"Ann", "Ben"'],
  ['Ann, Ben', '**Ann** and **Ben**'],
])('%j as %j is the same game', (from, to) => {
  const { clean, ...read } = changed(from, to)
  expect(read).toEqual(clean)
})

test.each([
  ['Round 2', '-- tea --\nRound 2', '-- tea --'],
  ['第2回合', '--\n休息一下\n第2回合', '休息一下'],
  ['Round 1', 'Venue: upstairs\nRound 1', 'Venue: upstairs'],
  ['第1回合', '地點：二樓\n第1回合', '地點：二樓'],
  ['Round 2', 'Round 2 will be better\nRound 2', 'Round 2 will be better'],
  ['Round 2', 'Round 1 was close\nRound 2', 'Round 1 was close'],
  ['Round 2', 'Round 2 - after tea', 'after tea'],
  ['Ann: buffalo', 'Ann: good luck!\nAnn: buffalo', 'Ann: good luck!'],
  ['cub', 'cub (Too Early)', 'Too Early'],
  ['cub', 'cub // oops', 'oops'],
  ['cub', 'cub 😅', 'Ann 😅'],
  ['Ann: buffalo', 'Ann (host): buffalo', 'host'],
  ['幼幼卡', '幼幼卡（手滑）', '手滑'],
  ['nut 1', 'nut 1 - a poor table', 'a poor table'],
  ['Ann, Ben', 'Ann (host, new), Ben', 'Ann (host, new)'],
  ['小明、小華', '小明（紅）、小華', '小明（紅）'],
  [/$/, '\nScore: Ann 7, Ben 6', 'Score: Ann 7, Ben 6'],
  [/$/, '\n-- \nRound 9\nPlayers: me', 'Round 9\nPlayers: me'],
  [/$/, '\n-----\nSent from my phone', 'Sent from my phone'],
])('%j as %j keeps a note', (from, to, note) => {
  const { clean, record, warnings } = changed(from, to)
  expect({ ...record, notes: [] }).toEqual(clean.record)
  expect([notesOf(record), warnings]).toEqual([note, clean.warnings])
})

test.each([
  ['cub', 'cub (or tiger 8)', 'kept-as-note', 4],
  ['cub', 'cub oops', 'kept-as-note', 4],
  ['Round 2', 'Ben should have played snake\nRound 2', 'kept-as-note', 6],
  ['Round 1', 'Optons: snakeAtPair nobody\nRound 1', 'kept-as-note', 2],
  [/$/, `\nTitle: Again\n${ENGLISH}`, 'second-game', 10],
  [/$/, `\n-- 再一場 --\n${CHINESE}`, 'second-game', 10],
])('%j as %j is a warning', (from, to, code, line) => {
  const { clean, record, warnings } = changed(from, to)
  expect([record.title, record.nodes]).toEqual([undefined, clean.record.nodes])
  expect(warnings).toContainEqual(expect.objectContaining({ code, line }))
})

test.each([
  ['cub', 'kub', 'line 4: "kub" is not in the card set'],
  ['cub', 'cub, tiger 4', 'line 4: a seat plays two cards, not 3'],
  ['; takes', '; tkaes', 'line 9:'],
  ['nut 1', 'nutt 1', 'line 3:'],
  [/$/, '\nRound 1\nAnn: bat, snake', 'line 10: round 3 should come here, not round 1. If this is a second game'],
  [/$/, '\nAnn: tiger 8 next'.repeat(101), 'line 110: more than 100 lines look like play'],
  [/^/, '{\\rtf1\\ansi\n', 'rich text (RTF)'],
])('%j as %j is an error', (from, to, error) => expect(() => changed(from, to)).toThrow(error))

test('a mark on a play is a mark', () => {
  const { record } = changed('幼幼卡', '幼幼卡？！')
  expect(record.notes).toMatchObject([{ scope: 'step', mark: '?!', at: { node: 3 } }])
  expect(record.nodes[2]).toMatchObject({ id: 3, kind: 'play', down: 'cub' })
})

test('a heading can say who leads', () => expect(changed('Round 1', 'Round 1 (Ben leads)').record.leader).toBe(1))

test.each(['"Lee, Ann", "Wu, Ben"', 'Lee, Ann; Wu, Ben'])('names with commas: %s', (players) => {
  const text = ENGLISH.replaceAll('Ann', 'Lee, Ann').replaceAll('Ben', 'Wu, Ben').replace(/^.*/, `Players: ${players}`)
  expect(parseGameText(text).record.players.map(({ name }) => name)).toEqual(['Lee, Ann', 'Wu, Ben'])
})

test('a replay file is found in a message', () => {
  const { record } = parseGameText(ENGLISH)
  const fenced = `\`\`\`json\n${makeReplayFile(record)}\`\`\``
  expect(parseGame(fenced)).toEqual({ record, warnings: [] })
  expect(parseGame(`Our game:\n${fenced}`)).toMatchObject({ record, warnings: [{ code: 'outside-json', line: 1 }] })
})

test('every line is read, kept as a note, or named in a message', () => {
  const strays = [
    '@',
    '-- @ --',
    '--\n@',
    '-----\n@',
    '@: 7',
    'Red: @',
    '紅方：@',
    '* @',
    '(@)',
    '[19:41] Red: @',
    '@ tiger 4',
    'Round 3 @',
    '第2回合 @',
    '備註：@',
    'Players: @, b',
    'Players: @, b\nRound 1\n@: bat, snake',
    'Title: @',
    '**@**',
    '@\t1\t2',
    'Plants: @',
    'End: @',
  ]
  const texts = LANGUAGES.map((language, seed) => makeGameText(wilfulGame(2, seed), language).text)
  const games = texts.map((text) => ({ text, nodes: parseGameText(text).record.nodes }))
  let read = 0
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(seed)
    const { text, nodes } = random.pick(games)
    const lines = text.split('\n')
    const words = ['zq1z', '閒聊z', 'zq3z']
    for (const word of words) {
      const at = 1 + random.below(lines.length - 1)
      if (random.below(4) === 0) lines[at] += random.pick([' (@)', ' // @', ' @', '（@）']).replace('@', word)
      else lines.splice(at, 0, random.pick(strays).replaceAll('@', word))
    }
    const typed = lines.join('\n')
    let game
    try {
      game = parseGameText(typed)
    } catch (error) {
      expect(error, typed).toBeInstanceOf(Problem)
      expect(error.line, typed).toBeGreaterThan(0)
      continue
    }
    read++
    const unreadFrom = game.warnings.find(({ code }) => code === 'second-game')?.line
    const rest = typed
      .split('\n')
      .slice(0, unreadFrom && unreadFrom - 1)
      .join('\n')
    const kept = `${game.record.title}${notesOf(game.record)}`
    for (const word of words) if (rest.includes(word)) expect(kept, typed).toContain(word)
    if (!unreadFrom) expect(game.record.nodes, typed).toEqual(nodes)
  }
  expect(read).toBeGreaterThan(75)
})
