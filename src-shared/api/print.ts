import { z } from 'zod'
import { route } from './route'

const MAX_PRINT_CHARACTERS = 24 * 2 ** 20

/** What the save dialog suggests. It can never be a path. */
const fileName = (extension: string) =>
  z
    .string()
    .max(255)
    .regex(new RegExp(`^[^/\\\\\\0]+\\.${extension}$`))
const content = z.string().max(MAX_PRINT_CHARACTERS)

export const printRoutes = {
  /** Only where the host has native pickers. The page is printed with no scripts, files or network. */
  'print.pdf': route(z.object({ name: fileName('pdf'), html: content })).returns<{ saved: boolean }>(),
  'print.png': route(z.object({ name: fileName('png'), base64: content })).returns<{ saved: boolean }>(),
}
