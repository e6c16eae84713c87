import { expect, test } from 'vitest'
import { tableCard, webAddressOf } from './table-card'

test.each([
  ['example.com/brunch', 'https://example.com/brunch'],
  [' HTTP://Example.com/a/ ', 'http://example.com/a/'],
  ['ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ\u200b', 'https://example.com/'],
  ['example.com:8080/叢林', 'https://example.com:8080/%E5%8F%A2%E6%9E%97'],
])('%s is a web address', (typed, url) => expect(webAddressOf(typed)).toBe(url))

test.each(['', 'brunch', 'our shop.com', 'javascript:alert(1)', 'file:///a.html', 'a@example.com', 'C:\\pocket'])(
  '%s is not',
  (typed) => expect(webAddressOf(typed)).toBeUndefined(),
)

test('an overlong address is refused', () => expect(webAddressOf(`example.com/${'a'.repeat(200)}`)).toBeUndefined())

test('only a card for the shop’s network asks to join it, and the address stays text', () => {
  expect(tableCard('http://192.168.1.20:8642/', true, 'en')).toContain('Join our Wi-Fi')
  const card = tableCard("https://example.com/?a&lt;'", false, 'en')
  expect(card).not.toContain('Wi-Fi')
  expect(card).toContain('https://example.com/?a&#38;lt;&#39;')
})
