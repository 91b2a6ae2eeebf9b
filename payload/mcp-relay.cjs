// What the harness's MCP client starts in place of a server that runs in a distro. It joins its stdin and stdout to
// the plugin's pipe. See runtime-src/harness/tooling/mcp/relay.ts.
const socket = require('node:net').connect(process.env.RELAY_ADDRESS)
socket.write(process.env.RELAY_SECRET)
process.stdin.pipe(socket).pipe(process.stdout)
socket.on('error', () => {}).on('close', () => process.stdin.destroy())

// The harness's executable has preloaded this file. Only an exception keeps its own main program from starting.
if (require.main !== module) {
  process.once('uncaughtException', () => {})
  throw new Error('The relay runs in place of the harness.')
}
