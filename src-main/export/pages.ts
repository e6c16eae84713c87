import { createHash } from 'node:crypto'
import { STANDARD_SIZE } from '@shared/picture/layout'
import { Problem } from '@shared/text/problem'
import type { StepKind } from '@shared/game/steps'
import { roundWords, say } from '@shared/text/text'
import { roundSpans } from '@shared/game/timeline'
import { Markup } from '@shared/text/html'
import { PictureBook, UPRIGHT } from './picture-book'
import { QUIZ_SCRIPT, quizSection } from './quiz'
import { reviewSection } from './review-section'
import {
  byline,
  clauseText,
  credits,
  indexesOf,
  notesOf,
  openingOf,
  roundSection,
  rulesSection,
  scores,
  standInNotice,
  stepItem,
} from './sections'
import { STEPPER_SCRIPT, stepperSection } from './stepper'
import type { Sharing, Story } from './story'
import { PICTURE_STYLE, REPORT_STYLE, WEB_STYLE } from './styles'

/** Several times the longest real game. Only a record full of moves that do not fit has more. */
const MAX_STEPS = 2000
const MAX_PICTURE_STEPS = 80

/** What the picture of a round shows by itself. */
const SHOWN_BY_THE_TABLE: readonly StepKind[] = [
  'setup',
  'leader',
  'refill',
  'harvest-aside',
  'draw',
  'play',
  'reveal',
  'escort',
  'queue',
  'forage',
]

function documentOf({ html, language, title }: Story, style: string, body: Markup, head?: Markup): string {
  const styles = new Markup(`<style>${style}</style>`)
  return `<!doctype html>\n${
    html`<html lang="${language}">
      <head>
        <meta charset="utf-8" />
        ${head}
        <title>${title}</title>
        ${styles}
      </head>
      <body>
        ${body}
      </body>
    </html>`.source
  }\n`
}

function wholeGame(story: Story, book: PictureBook, hasStepper: boolean): Markup {
  const { html, title, moments, gameNotes } = story
  if (moments.length > MAX_STEPS) {
    throw new Problem(
      'too-many-steps',
      say(`a page can show at most ${MAX_STEPS} steps`, `一份文件最多只能顯示 ${MAX_STEPS} 個步驟`),
    )
  }
  const result = scores(story, moments[moments.length - 1].frame)
  const game = html`${hasStepper && stepperSection(story, book)} ${!hasStepper && reviewSection(story)}
  ${roundSpans(moments).map((span) => roundSection(story, span, book))} ${hasStepper && reviewSection(story)}
  ${rulesSection(story)}`
  const quiz = hasStepper && quizSection(story, book)
  // The game would give the answers away, so it is folded.
  const folded = html`<details class="game">
    <summary>${say('The whole game, answers and all', '看整場牌局（會看到答案）')}</summary>
    ${result}${game}
  </details>`
  return html`<header>
      <h1>${title}</h1>
      ${byline(story)} ${!quiz && result} ${notesOf(story, gameNotes)}
    </header>
    <main>${quiz ? [quiz, folded] : game}</main>
    ${credits(story)} ${book.definitions}`
}

/** One file that needs no network, and reads round by round where its script cannot run. */
export function webPage(story: Story, fontsFor?: Sharing['fontsFor']): string {
  const { html } = story
  const body = wholeGame(story, new PictureBook(story, UPRIGHT), true)
  const source = STEPPER_SCRIPT + (story.questions.length > 0 ? QUIZ_SCRIPT : '')
  const hash = createHash('sha256').update(source).digest('base64')
  const policy = `default-src 'none'; style-src 'unsafe-inline'; font-src data:; script-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`
  const head = html`<meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />`
  const script = new Markup(`<script>${source}</script>`)
  // Last, so that a preview which reads only the start of the file still gets the game.
  const fonts = new Markup(`<style>${fontsFor?.(body.source) ?? ''}</style>`)
  return documentOf(story, WEB_STYLE, html`${body}${script}${fonts}`, head)
}

export const reportPage = (story: Story): string =>
  documentOf(story, REPORT_STYLE, wholeGame(story, new PictureBook(story, STANDARD_SIZE), false))

/** A page to be drawn as one upright picture: the moment at `index`, or its round. */
export function picturePage(story: Story, index: number, scope: 'step' | 'round'): string {
  const { html, title, moments, stepNotes, roundNotes } = story
  const at = Math.min(index, moments.length - 1)
  const [span] = roundSpans(moments).filter(({ first, last }) => first <= at && at <= last)
  const book = new PictureBook(story, UPRIGHT)
  const told = indexesOf(span).filter(
    (step) => stepNotes.has(step) || !SHOWN_BY_THE_TABLE.includes(moments[step].step.kind),
  )
  const content =
    scope === 'step'
      ? html`${book.pictureOf(at)}
          <ol class="steps alone">
            ${stepItem(story, at)}
          </ol>
          ${clauseText(story, moments[at].step.rules[0])}`
      : html`${book.pictureOf(openingOf(story, span))}
          <ol class="steps">
            ${told.slice(0, MAX_PICTURE_STEPS).map((step) => stepItem(story, step))}
          </ol>
          ${notesOf(story, roundNotes.get(span.round))} ${scores(story, moments[span.last].frame)}`
  const heading = html`<header>
    <h1>${title} · ${roundWords(span.round)}</h1>
    ${byline(story)}
  </header>`
  const { definitions } = book
  // In a picture, a font that only the table's words use would be loaded too late.
  const glyphs = html`<p class="glyphs">${new Markup(definitions.source.replace(/<[^>]*>/g, ''))}</p>`
  return documentOf(story, PICTURE_STYLE, html`${glyphs}${heading}${content}${standInNotice(story)}${definitions}`)
}
