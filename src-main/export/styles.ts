import { FONT_FAMILY } from '@shared/picture/art/drawing'
import { PICTURE_WIDTH } from '@shared/api/share'

/** The name of our Chinese font in a web page. It has one weight, so a device's own fonts come first. */
export const SPARE_CHINESE = 'Spare Chinese'

const COMMON_STYLE = `
* { box-sizing: border-box }
html { font: 500 16px/1.5 ${FONT_FAMILY}; color: #33291a; background: #fbf3df; overflow-wrap: anywhere; -webkit-text-size-adjust: 100% }
body, h1, h2, h3, p, ol, ul, figure { margin: 0; padding: 0 }
h1 { font-size: 1.5rem; line-height: 1.25 }
h2 { font-size: 1.2rem; margin-bottom: .4rem }
h3 { font-size: 1rem }
h1, h2, h3, b { font-weight: 800 }
a { color: #226137 }
svg[role=img] { display: block; width: 100%; border-radius: .7rem }
.definitions { position: absolute; width: 0; height: 0 }
.fine, .aside, .cited { color: #665839; font-size: .82rem; font-weight: 500 }
.aside b { padding: 0 .3em; border: 1px solid; border-radius: .4em; white-space: nowrap }
.player svg { width: .95em; margin-right: .25em; vertical-align: -.1em }
.scores { display: flex; flex-wrap: wrap; gap: .25rem; margin: .4rem 0; list-style: none }
.scores li { padding: .05rem .55rem; border-radius: 1rem; background: #efe4c8 }
.scores .won { background: #ffcf4d }
.steps { padding-left: 1.8em }
.steps li { margin-bottom: .25rem }
.steps li::marker { color: #665839; font-size: .82rem }
.gain .told { font-weight: 700 }
.note { margin: .3rem 0; padding: .3rem .6rem; border-left: .25rem solid #2f7bd0; border-radius: .3rem; background: #dcecfa; white-space: pre-line }
.branch { margin: .4rem 0; padding: .3rem .6rem; border: .12rem dashed #6b3fa0; border-radius: .5rem; background: #efe4fb; font-size: .9rem; font-weight: 700 }
.clause, .verdict { margin-top: .6rem; break-inside: avoid }
.verdict p { margin-top: .25rem }
figure { max-width: 36rem }
.key { width: 2rem; vertical-align: middle }
`

export const WEB_STYLE = `${COMMON_STYLE}
html, svg { font-family: ${FONT_FAMILY.replace('sans-serif', `'Noto Sans CJK TC', '${SPARE_CHINESE}', sans-serif`)} }
body { max-width: 62rem; margin: 0 auto; padding: .6rem }
section, footer { margin-top: 1.6rem }
.clause:target, .stepper .clause:first-child { padding: .4rem .6rem; border-radius: .6rem; background: #fff0bd }
.stepping .steps .told { cursor: pointer }
.steps { margin-top: .5rem }
.stepper { margin-top: .5rem }
.stepper[hidden] { display: none }
.stepper .table svg { width: auto; height: min(calc(100svh - 11rem), 128vw); min-height: 18rem; margin: 0 auto }
.controls { position: sticky; bottom: 0; display: grid; grid-template-columns: repeat(6, 1fr); gap: .2rem .4rem; padding: .3rem 0; background: #fbf3df }
.controls input { grid-column: 1 / -1; margin: 0; height: 1.6rem; accent-color: #2c7543 }
.controls button { min-height: 2.75rem; border: 1px solid #94845c; border-radius: 1.4rem; background: #fffdf6; color: inherit; font: inherit; font-size: 1.3rem; font-weight: 800; cursor: pointer; touch-action: manipulation }
.controls [data-go$=step] { grid-column: span 2; border-color: #2c7543; background: #2c7543; color: #fff }
.caption { min-height: 6.2rem; padding-top: .4rem }
.caption .told { font-size: 1.05rem; font-weight: 700 }
.caption .cited { display: none }
.applied { min-height: 12rem }
.quiz [hidden] { display: none !important }
.question { margin-top: 1rem; padding-top: .8rem; border-top: 1px solid #d9cba6 }
.question h2 { margin: 0; white-space: pre-line }
.felt { position: relative; max-width: min(100%, calc((100svh - 2rem) * .75)); margin: .4rem auto }
.felt i { position: absolute; border-radius: .4rem; cursor: pointer }
.felt i.picked { outline: .25rem solid #ffcf4d; box-shadow: 0 0 0 .4rem #33291a }
.picks { display: flex; flex-wrap: wrap; gap: .35rem; margin: .4rem 0 }
.quiz button, summary { min-height: 2.75rem; padding: .55rem .9rem; font: inherit; font-weight: 700; cursor: pointer; touch-action: manipulation }
summary { padding-left: 0 }
.quiz button { border: 1px solid #94845c; border-radius: 1.4rem; background: #fffdf6; color: inherit }
.quiz button[aria-pressed=true] { background: #ffcf4d }
.quiz button[aria-pressed=true]::after { content: ' ' attr(data-side); font-size: .82rem; font-weight: 500 }
.said p { margin: .4rem 0; padding: .4rem .7rem; border-left: .3rem solid #b3261e; border-radius: .4rem; background: #fbe0da; white-space: pre-line }
.said .right { border-color: #2c7543; background: #dff0d8 }
.quiz details p { white-space: pre-line }
.tally { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin-top: 1rem; font-weight: 700 }
.game { margin-top: 1rem; border-top: 1px solid #d9cba6 }
@media (min-width: 46rem) {
  .question .asking, .question .answering { grid-column: 2 }
  .question { grid-template-rows: auto 1fr }
  .felt { grid-area: 1 / 1 / 3; width: 100% }
  .round, .stepper, .question { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); gap: 0 1.4rem; align-items: start }
  .round .telling { padding-top: 1.8rem }
  .stepper { grid-template-rows: auto auto 1fr }
  .stepper .table { grid-row: span 3 }
  .stepper .table svg { width: 100%; height: auto }
  .controls { position: static; grid-area: 1 / 2 }
  .clauses { columns: 2; column-gap: 1.4rem }
}
@media print { .stepper { display: none } }
`

export const REPORT_STYLE = `${COMMON_STYLE}
@page { size: A4; margin: 14mm }
html { font-size: 9.5pt; background: none; -webkit-print-color-adjust: exact; print-color-adjust: exact }
h1 { font-size: 2rem }
a { text-decoration: none }
section, footer { margin-top: 1.4rem }
.round { break-inside: avoid }
.opening svg { width: 88%; margin: 0 auto .6rem }
.steps, .clauses { columns: 2; column-gap: 2.6rem }
.steps li { break-inside: avoid }
.rules { break-before: page }
.verdicts { columns: 2; column-gap: 1.5rem; font-size: .9rem }
.clauses { column-gap: 1.5rem }
`

const PICTURE_REM = 38

const PICTURE_RULES = `
html { font-size: 1rem }
.glyphs { height: 0; overflow: hidden; font-weight: 800 }
body { width: ${PICTURE_WIDTH}px; padding: .7rem; background: #fbf3df }
h1 { font-size: 1.15rem }
a { text-decoration: none }
header { margin-bottom: .4rem }
.fine { font-size: .7rem }
.steps { margin: .5rem 0; font-size: .92rem }
.cited { display: none }
.alone { padding: 0; list-style: none }
.alone .told { font-size: 1.15rem; font-weight: 800 }
.clause { margin: .5rem 0; padding: .4rem .6rem; border-radius: .6rem; background: #fff0bd; font-size: .9rem }
`

/** A page that is drawn as a picture is no root element, so its sizes cannot be in rem. */
export const PICTURE_STYLE = (COMMON_STYLE + PICTURE_RULES).replace(
  /([\d.]+)rem/g,
  (_, size: string) => `${Math.round(Number(size) * PICTURE_REM)}px`,
)
