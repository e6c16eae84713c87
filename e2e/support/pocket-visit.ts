// A table's visit to the pocket edition, for any browser that can tap and look.

export interface Phone {
  tap(selector: string): Promise<unknown>
  /** Waits until the first match shows, and holds these words if any are given. */
  see(selector: string, words?: string): Promise<unknown>
  reload(): Promise<unknown>
  /** Called on each screen that is worth a look. */
  look(stop: string): Promise<unknown>
}

const id = (name: string) => `[data-testid=${name}]`
const door = (path: string) => `nav a[href="#${path}"]`
const ROUND = ['grass 3', 'grass 2', 'banana 2', 'nut 1', 'buffalo 7', 'monkey 2', 'elephant 8', 'warthog 1']

/** Ends with a refereed round on show as game text. The words looked for are the same in both languages. */
export async function visit({ tap, see, reload, look }: Phone): Promise<void> {
  const tapAll = async (...selectors: string[]) => {
    for (const selector of selectors) await tap(selector)
  }
  await see(id('teach-us'))
  await look('home')

  await tapAll(id('teach-us'), '[data-value="2"]', id('teach-auto'), `${id('next')}, ${id('done')}`)
  await tapAll(id('ask-animal'), '[data-card-page=bat]', id('show-example'))
  await see(`${id('card-help')} ${id('caption')}`)
  await look('teach-animal')
  await tapAll(id('go-back'), id('next'), id('pause'))
  await reload()
  await see('[data-state=paused]:not([data-part=hands]) [data-testid=slide]')
  await look('teach')
  await tap(id('leave'))

  await tapAll(door('/companion'), `${id('seat-count')} [data-value="2"]`)
  await tapAll('button[data-colour=blue]', 'button[data-colour=red]', id('next-round'), '[data-forager=red]')
  await see(id('round'), '2')
  await look('companion')
  await tapAll('[data-tab=score]', '[data-add="4"]', '[data-add="3"]')
  await reload()
  await see('li[data-colour=blue]', '4 + 3')
  await look('score')
  await tap(id('leave'))

  await tapAll(door('/rules'), '[href="#/rules/card/tiger"]')
  await see(id('card-page'))
  await look('rules')
  await tap(id('home'))

  await tapAll(door('/referee'), id('dispute'), `${id('seat-count')} [data-value="2"]`)
  for (const card of ROUND) {
    if (card === 'elephant 8') await look('picker')
    await tap(`[data-card="${card}"]`)
  }
  await tap(`${id('doubt')} .card-button`)
  await see(id('card-verdict'))
  await reload()
  await see(id('card-verdict'))
  await look('verdict')
  await tap(id('carry'))
  await see(id('game-text'))
  await look('carry')
}
