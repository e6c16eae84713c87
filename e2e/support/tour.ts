// Every screen of the app, and its important states. Call `furnish` before the launch, then walk the `TOUR`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Locator, type Page } from '@playwright/test'
import { say, type Language } from '@shared/text/text'
import { randomGame } from '../../src-main/analysis/bots/random-game'
import { baitGame, putGame } from './games'
import { followSolution, byMouse } from './learner'
import { answerAnyhow, playWith, skipAhead, startGame } from './practice'
import { playCards, stockPuzzles } from './puzzles'
import { seatCount, tapper } from './sheets'
import { lockKiosk } from './store'
import { goTo } from './window'

const DISPUTE = [
  'grass 3, grass 2, grass 4, banana 2, banana 4, nut 4 harvest, nut 1',
  'buffalo 7, cub, elephant 8, bat, monkey 4, monkey 5, tiger 6, vulture, warthog 1, monkey 3',
].join(', ')
const FIRST_ROUND = 'grass 3, grass 2, banana 2, nut 1, buffalo 7, monkey 2, elephant 8, tiger 4'

/** Puts the games that the tour visits into an empty home, written in one language. */
export function furnish(home: string, language: Language): void {
  const words = (en: string, zh: string) => say(en, zh)[language]
  const text = words('Too early for the tiger: [[tiger.hunt]]', '老虎出得太早了：[[tiger.hunt]]')
  const club = randomGame(5, 7, {
    title: words('Friday club night', '週五社課'),
    date: '2026-03-06',
    tags: [words('league', '聯賽')],
    notes: [{ scope: 'game', at: { node: 0 }, text }],
  })
  const bait = baitGame()
  putGame(home, 'club.jbrunch', club)
  putGame(home, 'bait.jbrunch', {
    ...bait,
    players: bait.players.map(({ colour }) => ({ colour })),
    title: words('The bait', '誘餌'),
  })
  putGame(home, 'duel.jbrunch', randomGame(2, 3, { title: words('A quick duel', '兩人對決') }))
  stockPuzzles(home)
  writeFileSync(join(home, 'games', '0.jbrunch'), '{')
}

type Act = (page: Page) => Promise<unknown>
type Target = string | ((page: Page) => Locator)

/** A string is a test id, or a selector if it holds a bracket or a space. */
const find = (page: Page, target: Target) =>
  (typeof target !== 'string'
    ? target(page)
    : /[[ ]/.test(target)
      ? page.locator(target)
      : page.getByTestId(target)
  ).first()
const button = (en: string, zh: string) => (page: Page) => page.getByRole('button', { name: RegExp(`^(${en}|${zh})$`) })

const go =
  (path: string): Act =>
  (page) =>
    goTo(page, path)
const key =
  (name: string): Act =>
  (page) =>
    page.keyboard.press(name)
const press =
  (target: Target): Act =>
  (page) =>
    find(page, target).click()
const type =
  (target: Target, text: string): Act =>
  (page) =>
    find(page, target).fill(text)
const cards =
  (names: string): Act =>
  (page) =>
    tapper(page).cards(names)
const see =
  (target: Target): Act =>
  (page) =>
    find(page, target).waitFor({ timeout: 30_000 })
const seats = (count: number) => press((page) => seatCount(page, count))
/** A narrow window keeps the top bar's tools behind a button. */
const tool =
  (en: string, zh: string): Act =>
  async (page) => {
    if (await page.getByTestId('menu').isVisible()) await page.getByTestId('menu').click()
    await press(button(en, zh))(page)
  }
const dialog = see((page) => page.getByRole('dialog'))
const scene =
  (id: string): Act =>
  async (page) => {
    const slide = page.getByTestId('slide')
    while ((await slide.getAttribute('data-scene')) !== id) {
      const at = String(await slide.getAttribute('data-at'))
      await page.keyboard.press('ArrowRight')
      await expect(slide).not.toHaveAttribute('data-at', at)
    }
  }
const playToTheEnd: Act = (page) => playWith(page, { asking: () => answerAnyhow(page) })

/** The stops of each leg, in order: a stop starts from the one before it. Legs can be left out, but the kiosk stays locked. */
export const TOUR: Record<string, Record<string, Act[]>> = {
  home: {
    home: [go('/'), see('recent')],
    shortcuts: [key('?'), dialog],
    about: [tool('About', '關於'), dialog],
    settings: [tool('Settings', '設定'), dialog],
  },
  games: {
    games: [go('/games'), see('game'), see('damaged')],
    'games-tags': [press(button('Tags', '標籤')), dialog],
    'games-folder': [press(button('Library folder', '牌局資料夾')), see('library-folder')],
    'games-players': [press('[data-value=players]'), see('records')],
    'games-habits': [press('[data-value=habits]'), see('accuracy')],
    'games-bin': [press('[data-value=bin]'), see('empty')],
  },
  watch: {
    watch: [go('/watch/club.jbrunch?at=45'), see('caption')],
    'watch-card-story': [press('button[data-zone=laid]'), see('story')],
    'watch-notes': [key('Escape'), press('[data-testid=scope] [data-value=game]'), see('moves')],
    'watch-details': [press('game-title'), dialog],
    'watch-share': [press(button('Share', '分享')), see('share')],
    'what-if-prompt': [press('what-if'), see('prompt')],
    'what-if-branch': [press('bots-round'), see('comparison')],
  },
  review: {
    'review-offer': [go('/watch/bait.jbrunch'), press('[data-tab=review]'), see('review-start')],
    review: [press('review-start'), see('[data-testid=review][data-complete=true]')],
    'review-decision': [press('costly'), see('hindsight')],
    retry: [go('/retry/bait.jbrunch/1'), see('prompt')],
    'retry-answer': [press('retry-reveal'), see('answer')],
  },
  board: {
    'board-empty': [go('/board'), see('board-example')],
    board: [press('board-example'), see('[data-testid=deals][data-done=true]'), press('[data-testid=option] button')],
    'board-cards': [press('[data-value=cards]'), see('picker')],
    'board-text': [press('[data-value=text]'), see('board-text')],
    'board-play-on': [press('play-on'), dialog],
  },
  questions: {
    'question-form': [go('/watch/bait.jbrunch?at=6'), press('[data-tab=questions]'), press('ask-question'), dialog],
    'question-list': [
      press('ask-question'),
      type('question-hint', '?'),
      press('[open] [data-testid=confirm]'),
      see('listed-question'),
    ],
    exercise: [press('try-questions'), press('help'), see('hint')],
    'exercise-answer': [press('help'), see('feedback')],
    'exercise-done': [press('next'), see('exercise-done')],
  },
  learn: {
    course: [go('/learn'), see('final-check')],
    learners: [press('learners'), dialog],
    path: [go('/learn/path'), see('tell')],
    'path-round': [press('next'), see('[data-page="path/strongest-deal"]'), press('next'), see('question')],
    'lesson-opening': [go('/learn/goal'), see('tell')],
    'lesson-question': [go('/learn/tiger'), press('button[data-page=prey]'), see('question')],
    'lesson-card': [press('button[data-zone=plant]'), see('story')],
    'lesson-mistake': [press('[data-pickable][data-card="elephant 7"]'), see('mistake')],
    'lesson-solved': [(page) => followSolution(page, byMouse(page)), see('right')],
    strategy: [go('/learn/reading'), see('[data-page="reading/dodge-tiger"]'), see('tell')],
    drill: [go('/drill/setup.hands'), see('[data-drill="setup.hands"]'), see('question')],
    'final-check': [go('/learn/check'), see('[data-round="0"]'), see('question')],
  },
  puzzles: {
    puzzle: [go('/puzzles'), see('prompt'), key('h'), see('hint')],
    'puzzle-missed': [(page) => playCards(page, 'buffalo 7', 'warthog 1'), see('idea')],
    'puzzle-answer': [press('help'), see('trap')],
  },
  play: {
    'play-setup': [go('/play'), see('setup')],
    'play-coach': [go('/'), see('sample'), go('/play?preset=first&seed=7'), see('coach')],
    'play-prompt': [(page) => startGame(page, ['person', 'random'], 7), skipAhead, see('prompt')],
    'play-hint': [press('ask-hint'), see('follow-hint')],
    'play-ending': [playToTheEnd, see('ending')],
    'play-cover': [(page) => startGame(page, ['person', 'person'], 7), skipAhead, see('cover')],
  },
  rules: {
    rules: [go('/rules'), see('rule-search')],
    'rules-clause': [go('/rules/tiger.hunt'), see('caption')],
    'rules-book': [press('lit-rule'), see('rules')],
    'rules-card': [go('/rules/card/buffalo'), see('card-page')],
  },
  entry: {
    'entry-new': [go('/enter'), type('game-text', '玩家：小明'), see('[data-testid=findings] *')],
    'entry-picker': [seats(2), press('start'), see('picker')],
    'entry-other-number': [press('other-number'), dialog],
    'entry-next-round': [cards(FIRST_ROUND), see('previous-round')],
    'entry-result': [press('open-previous'), see('result')],
    'entry-misplay': [press('differently'), dialog],
    'entry-players': [press(button('Players and title', '玩家與標題')), dialog],
    'entry-gap': [press('remembered-round'), dialog],
    'entry-scores': [press('final-scores'), dialog],
  },
  referee: {
    referee: [go('/referee'), see('dispute')],
    'referee-example': [press('[data-question="tiger.hunt"]'), see('caption')],
    'referee-picker': [press('questions'), press('dispute'), seats(5), see('picker')],
    'referee-doubt': [cards(DISPUTE), see('doubt')],
    'referee-verdict': [press('[data-testid=doubt] .card-button'), press('all-usual'), see('card-verdict')],
    'referee-replay': [press('replay'), see('caption')],
    'referee-question': [press('questions'), press('ask'), see('picker')],
  },
  teach: {
    teach: [go('/teach'), see('teach-full')],
    'teach-setup': [press('teach-full'), see('slide')],
    'teach-goal': [scene('goal')],
    'teach-presenter': [scene('feed'), press('show-notes'), see('notes')],
    'teach-rule-picker': [press('show-rule'), dialog],
    'teach-diets': [press('show-notes'), scene('diets')],
    'teach-table-aid': [go('/teach'), press('teach-table'), see('table-screen')],
    'teach-audience': [go('/teach/audience'), see('[class~=audience] [data-testid=table-screen]')],
  },
  'self-teach': {
    'teach-auto': [
      go('/teach'),
      press('teach-auto'),
      see('subtitle'),
      key('ArrowRight'),
      key('ArrowRight'),
      press('pause'),
      see('[data-state=paused]'),
    ],
    'teach-auto-asking': [press('ask-animal'), dialog],
    companion: [go('/companion'), see('checklist')],
    'companion-seated': [
      ...['red', 'green', 'blue', 'yellow'].map((colour) => press(`button[data-colour=${colour}]`)),
      see('lead'),
    ],
    'companion-card': [press('[data-card-page=tiger]'), dialog],
    'companion-score': [press('[data-tab=score]'), press('[data-add="3"]'), see('score-pad')],
    rehearsal: [go('/teach/rehearse'), see('rehearse-short')],
    'rehearsal-teach': [press('rehearse-short'), see('slide')],
    'rehearsal-result': [press('next'), press('stop'), see('rehearsal-result')],
    'rehearsal-question': [press('finish'), press('rehearse-questions'), see('question')],
  },
  store: {
    phones: [go('/teach/phones'), see('wifi-switch')],
    'phones-shared': [
      (page) => page.getByTestId('wifi-address').selectOption('127.0.0.1'),
      press('wifi-switch'),
      see('wifi-code'),
    ],
    script: [go('/teach/script'), see('times')],
    box: [go('/teach/box'), see('box-status')],
    'box-ruling': [press('save-cards'), see('outcome')],
    'box-names': [go('/teach/box/names'), see('[data-name="tiger en"]')],
    'box-notes': [go('/teach/box/notes?rule=tiger.hunt'), see('[data-note]')],
    'box-summary': [go('/teach/box/summary'), press('[data-testid=option-fields] summary')],
    paper: [go('/teach/paper'), see('main iframe')],
    'kiosk-setup': [go('/teach/kiosk'), see('pin')],
  },
  kiosk: {
    kiosk: [(page) => lockKiosk(page, '2580'), press('attract'), see('door-rules')],
    'kiosk-rule': [go('/rules/tiger.hunt'), see('example'), see('caption')],
    'kiosk-teach': [go('/kiosk'), press('teach-short'), see('say')],
    'kiosk-unlock': [press('kiosk-staff'), dialog],
    'kiosk-attract': [press('kiosk-reset'), see('attract')],
  },
}

/** Visits the stops of some legs, or of all. A dialog is closed on the way to the next stop. */
export async function walkTour(
  page: Page,
  visit: (stop: string) => Promise<unknown>,
  legs = Object.keys(TOUR),
): Promise<void> {
  for (const [stop, acts] of legs.flatMap((leg) => Object.entries(TOUR[leg]))) {
    if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape')
    for (const act of acts) await act(page)
    await page.evaluate(() => document.fonts.ready)
    await visit(stop)
  }
}
