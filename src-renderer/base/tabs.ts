import { BookOpen, GraduationCap, Library, Presentation, Scale, Swords } from '@lucide/vue'
import type { Component } from 'vue'
import { TAB_TITLES } from '@shared/words/tabs'
import { say, type Text } from '@shared/text/text'

export interface Tab {
  path: keyof typeof TAB_TITLES
  /** Other paths that belong under this tab. */
  also?: string[]
  title: Text
  /** One line for the home screen. */
  about: Text
  icon: Component
}

const LOOKS: Omit<Tab, 'title'>[] = [
  {
    path: '/learn',
    also: ['/drill', '/puzzles', '/exercise'],
    about: say('Short lessons and endless drills.', '短課程與無限題庫。'),
    icon: GraduationCap,
  },
  {
    path: '/play',
    about: say('Against bots or friends, with a coach.', '和電腦或朋友玩一局。'),
    icon: Swords,
  },
  {
    path: '/games',
    also: ['/watch', '/board', '/enter'],
    about: say('Enter, annotate and review your games.', '記錄、寫筆記、覆盤。'),
    icon: Library,
  },
  {
    path: '/referee',
    about: say('Settle who gets the banana.', '香蕉到底歸誰？'),
    icon: Scale,
  },
  {
    path: '/teach',
    about: say('Teach a table of customers.', '五分鐘教會一桌客人。'),
    icon: Presentation,
  },
  {
    path: '/rules',
    about: say('The whole book, with moving examples.', '每條規則都有動畫。'),
    icon: BookOpen,
  },
]

export const TABS: Tab[] = LOOKS.map((tab) => ({ ...tab, title: TAB_TITLES[tab.path] }))
