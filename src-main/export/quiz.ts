import { createHash } from 'node:crypto'
import { HAND_SIZE } from '@shared/game/moves'
import { answerFor, distinctAnswers, keysId, sameMove, type Question } from '@shared/game/question'
import { rounded } from '@shared/picture/art/drawing'
import { TABLE_WORDS } from '@shared/picture/art/words'
import { takesTaps, type TableLayout } from '@shared/picture/layout'
import { Markup } from '@shared/text/html'
import { listOf, roundWords, say, type Text } from '@shared/text/text'
import { EXERCISE_WORDS, promptWords, questionNumber } from '@shared/words/author-questions'
import { cardWords } from '@shared/words/names'
import { capitalised } from '@shared/words/review'
import type { PosedKept } from '../replay/author-questions'
import type { PictureBook } from './picture-book'
import { playerTag } from './sections'
import type { Story } from './story'

/** Runs in the exported page. It knows no rule: it looks a pick up, and shows words that the page already holds. */
export const QUIZ_SCRIPT = `
{
  const quiz = document.querySelector('.quiz')
  const all = (selector, within = quiz) => [...within.querySelectorAll(selector)]
  const sides = [quiz.dataset.up, quiz.dataset.down]
  let solved = []
  // A browser may refuse a file its storage. The quiz then starts afresh each time.
  try { solved = [...JSON.parse(localStorage.getItem(quiz.dataset.name))] } catch {}

  const questions = all('.question')
  // A later table can give an answer away, so it waits until those before it are solved or shown.
  const seen = new Set()
  function unfold() {
    const open = questions.findIndex((_, index) => !solved.includes(index) && !seen.has(index))
    questions.forEach((question, index) => (question.hidden = open >= 0 && index > open))
  }

  function keep(indexes) {
    solved = [...new Set(indexes)]
    try { localStorage.setItem(quiz.dataset.name, JSON.stringify(solved)) } catch {}
    quiz.querySelector('.tally b').textContent = solved.length
    unfold()
  }

  const restarts = questions.map((question, index) => {
    const size = Number(question.dataset.size)
    const right = question.dataset.right.split('|')
    let picks = []

    function show(said) {
      for (const card of all('[data-key]', question)) {
        const isPicked = picks.includes(card.dataset.key)
        card.classList.toggle('picked', isPicked)
        if (card.matches('button')) card.setAttribute('aria-pressed', isPicked)
        card.dataset.side = (size > 1 && sides[picks.indexOf(card.dataset.key)]) || ''
      }
      all('.step-of-play', question).forEach((line, nth) => (line.hidden = said?.matches('.right') || nth !== picks.length % size))
      for (const line of all('.said p', question)) line.hidden = line !== said
    }

    function pick(key) {
      if (picks.length === size) picks = []
      picks = picks.includes(key) ? [] : [...picks, key]
      if (picks.length < size) return show()
      const answer = picks.join(' ')
      const refusal = all('[data-refuses]', question).find((line) => line.dataset.refuses.split('|').includes(answer))
      const isRight = right.includes(answer)
      const said = refusal || question.querySelector(isRight ? '.right' : '.wrong')
      show(said)
      said.scrollIntoView({ block: 'nearest' })
      if (isRight) keep([...solved, index])
    }

    for (const card of all('[data-key]', question)) card.onclick = () => pick(card.dataset.key)
    question.querySelector('.solution summary').onclick = () => {
      seen.add(index)
      unfold()
    }
    show(solved.includes(index) ? question.querySelector('.right') : undefined)
    return () => {
      picks = []
      for (const fold of all('details', question)) fold.open = false
      show()
    }
  })

  quiz.querySelector('.tally button').onclick = () => {
    seen.clear()
    keep([])
    restarts.forEach((restart) => restart())
    quiz.scrollIntoView()
  }
  for (const part of all('.scripted')) part.hidden = false
  keep(solved)
}
`

const PICK_A_PLAY = [say('Pick the face-up card.', '先點明牌。'), say('Now the face-down card.', '再點暗牌。')]

/** What can be picked: a card of the hand, or a whole answer. */
function picksOf(question: Question): { key: string; words: Text }[] {
  if (question.kind === 'play') return question.hand.map((card) => ({ key: card.key, words: cardWords(card) }))
  return distinctAnswers(question).map(({ keys, words }) => ({ key: keysId(keys), words }))
}

/** Places to tap on the picture. The buttons do the same for a keyboard. */
function tapPlaces({ html }: Story, { cards, unit, size }: TableLayout, question: Question): Markup[] {
  const keys = new Set([...question.answers.flatMap((answer) => answer.keys), ...Object.keys(question.refusals)])
  const share = (length: number, of: number) => `${rounded((100 * length * unit) / of)}%`
  return cards
    .filter((spot) => takesTaps(spot) && keys.has(spot.card.key))
    .reverse()
    .map(({ card, hit: { x, y, width, height } }) => {
      const place = `left:${share(x, size.width)};top:${share(y, size.height)}`
      const extent = `width:${share(width, size.width)};height:${share(height, size.height)}`
      return html`<i data-key="${card.key}" style="${place};${extent}"></i>`
    })
}

/** One line for each thing that the rules may have to say, with the picks that call for it. */
function refusalLines({ html }: Story, { refusals }: Question): Markup[] {
  const entries = Object.entries(refusals)
  return [...new Set(entries.map(([, { text }]) => text.en))].map((words) => {
    const alike = entries.filter(([, { text }]) => text.en === words)
    return html`<p data-refuses="${alike.map(([keys]) => keys).join('|')}" hidden>${alike[0][1].text}</p>`
  })
}

function spentLines(story: Story, { posed: { spent } }: PosedKept): Markup | false {
  const { html } = story
  const lines = spent.map(
    (cards, seat) => cards.length > 0 && html`<p>${playerTag(story, seat)} ${listOf(cards.map(cardWords))}</p>`,
  )
  return (
    lines.some(Boolean) &&
    html`<details>
      <summary>${EXERCISE_WORDS.spent}</summary>
      ${lines}
    </details>`
  )
}

function questionPart(story: Story, book: PictureBook, kept: PosedKept, number: Text): Markup {
  const { html, players } = story
  const { authored, posed } = kept
  const { question, frame } = posed
  const isPlay = question.kind === 'play'
  const { picture, layout } = book.askingPicture(frame, {
    focusSeat: isPlay ? question.seat : undefined,
    actor: question.actor?.card.key,
  })
  const right = question.answers.filter(({ move }) => authored.answers.some((answer) => sameMove(answer, move)))
  const solutions = authored.answers.flatMap((move) => answerFor(question, move)?.words ?? [])
  const steps = isPlay ? PICK_A_PLAY : authored.prompt ? [question.prompt] : []
  return html`<div
    class="question"
    data-size="${isPlay ? 2 : 1}"
    data-right="${right.map(({ keys }) => keysId(keys)).join('|')}"
  >
    <div class="asking">
      <p class="fine">${number} · ${roundWords(frame.round)} · ${playerTag(story, question.seat)}</p>
      <h2>${promptWords(authored.prompt, question, players)}</h2>
      ${posed.isWhatIf && html`<p class="branch">${EXERCISE_WORDS.whatIf}</p>`}
      ${question.hand.length > HAND_SIZE && html`<p class="fine">${EXERCISE_WORDS.unknownHand}</p>`}
    </div>
    <div class="felt">${picture}${tapPlaces(story, layout, question)}</div>
    <div class="answering">
      <div class="scripted" hidden>
        <div aria-live="polite">${steps.map((words) => html`<p class="step-of-play">${words}</p>`)}</div>
        <div class="picks">
          ${picksOf(question).map(({ key, words }) => html`<button type="button" data-key="${key}">${capitalised(words)}</button>`)}
        </div>
        <div class="said" aria-live="polite">
          <p class="right" hidden><b>${EXERCISE_WORDS.right}</b> ${authored.right}</p>
          <p class="wrong" hidden><b>${EXERCISE_WORDS.wrong}</b> ${authored.wrong}</p>
          ${refusalLines(story, question)}
        </div>
      </div>
      ${spentLines(story, kept)}
      ${
        authored.hint &&
        html`<details class="hint">
          <summary>${EXERCISE_WORDS.hint}</summary>
          <p>${authored.hint}</p>
        </details>`
      }
      <details class="solution">
        <summary>${EXERCISE_WORDS.show}</summary>
        ${solutions.map((words) => html`<p><b>${capitalised(words)}</b></p>`)}
        <p>${authored.right}</p>
      </details>
    </div>
  </div>`
}

/** The author's questions. Where scripts do not run, each still has its table, its hint and its answer to unfold. */
export function quizSection(story: Story, book: PictureBook): Markup | false {
  const { html } = story
  const questions = story.questions
  if (questions.length === 0) return false
  const parts = questions.map((kept, at) => questionPart(story, book, kept, questionNumber(at + 1, questions.length)))
  // Pages opened from files share one storage.
  const name = createHash('sha256').update(
    JSON.stringify(questions.map(({ authored, posed }) => [authored.answers, posed.frame])),
  )
  return html`<section
    class="quiz"
    data-up="${TABLE_WORDS.up}"
    data-down="${TABLE_WORDS.down}"
    data-name="jungle-brunch ${name.digest('hex').slice(0, 16)}"
  >
    ${parts}
    <p class="tally scripted" hidden>
      <span>${say('Right so far:', '目前答對：')} <b>0</b> / ${questions.length}</span>
      <button type="button">${EXERCISE_WORDS.again}</button>
    </p>
  </section>`
}
