// Draws the app's icon from the cards' own pictures. Usage: npx tsx scripts/draw-icon.ts
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { box, disc, group } from '@shared/picture/art/drawing'
import { picture } from '@shared/picture/art/pictures'
import { svgOf } from '@shared/picture/art/svg'
import { findChromium } from '../e2e/support/hosts'

const SIZE = 512

const card = (fill: string) => box(-24, -32, 48, 64, 6, { fill, stroke: '#1f4d34', strokeWidth: 1.6 })
const marks = [
  box(5, 5, 90, 90, 21, { fill: '#2c7543' }),
  group({ x: 41, y: 50, rotate: -13 }, [card('#ffcf4d')]),
  group({ x: 57, y: 51, rotate: 9 }, [
    card('#fffdf6'),
    disc(0, 0, 20.5, { fill: '#bfe3a8' }),
    picture('banana', 0, 0, 42),
  ]),
]

async function draw(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() })
  const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } })
  await page.setContent(`<body style="margin: 0; display: grid">${svgOf({ width: 100, height: 100, marks })}`)
  await page.screenshot({ path: join(__dirname, '../src-renderer/public/icon.png'), omitBackground: true })
  await browser.close()
}

void draw()
