import type { Component } from 'vue'
import { say, type Text } from '@shared/text/text'
import BranchesTab from './branches/BranchesTab.vue'
import NotesTab from './notes/NotesTab.vue'
import ReviewTab from './review/ReviewTab.vue'
import RulesTab from './RulesTab.vue'

export interface SideTab {
  id: string
  title: Text
  /** Gets the `view` as a prop. It stays mounted behind the other tabs, so its keys and timeline layer keep working. */
  component: Component
}

export const SIDE_TABS: SideTab[] = [
  { id: 'rules', title: say('Rules', '規則'), component: RulesTab },
  { id: 'notes', title: say('Notes', '筆記'), component: NotesTab },
  { id: 'branches', title: say('What if', '如果'), component: BranchesTab },
  { id: 'review', title: say('Review', '覆盤'), component: ReviewTab },
]
