// The pocket edition's one script. In order: zod's setting, the host that gives the page its bridge, and the renderer.
import '../src-renderer/shell/no-eval'
import '../src-main/hosts/pocket/main'
import '../src-renderer/pocket'
