import { BookOpen, GraduationCap, Library, Presentation, Scale, Swords } from '@lucide/vue'
import type { Component } from 'vue'
import { say, type Text } from '@shared/text'

export interface Tab {
  path: string
  /** Other paths that belong under this tab. */
  also?: string[]
  title: Text
  /** One line for the home screen. */
  about: Text
  icon: Component
}

export const TABS: Tab[] = [
  {
    path: '/learn',
    also: ['/drill'],
    title: say('Learn', '學習'),
    about: say('Short lessons and endless drills.', '短課程與無限題庫。'),
    icon: GraduationCap,
  },
  {
    path: '/play',
    title: say('Play', '對戰'),
    about: say('Against bots or friends, with a coach.', '和電腦或朋友玩一場。'),
    icon: Swords,
  },
  {
    path: '/games',
    also: ['/watch', '/enter'],
    title: say('Games', '牌局'),
    about: say('Enter, annotate and review your games.', '記錄、註解與檢討。'),
    icon: Library,
  },
  {
    path: '/referee',
    title: say('Referee', '裁判'),
    about: say('Settle who gets the banana.', '香蕉到底歸誰？'),
    icon: Scale,
  },
  {
    path: '/teach',
    title: say('Teach', '教學'),
    about: say('Teach a table of customers.', '五分鐘教會一桌客人。'),
    icon: Presentation,
  },
  {
    path: '/rules',
    title: say('Rules', '規則'),
    about: say('The whole book, with moving examples.', '每條規則都有動畫。'),
    icon: BookOpen,
  },
]
