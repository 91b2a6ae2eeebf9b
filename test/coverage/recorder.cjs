// Runs in a test distro, on Node 12 too. NODE_V8_COVERAGE would not do: Node hands it on to every command.
/* oxlint-disable no-unused-vars, unicorn/prefer-node-protocol */
function runRecorded(code, url, folder) {
  const session = new (require('inspector').Session)()
  session.connect()
  session.post('Profiler.enable')
  session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
  const save = () =>
    session.post('Profiler.takePreciseCoverage', (_, { result }) => {
      const record = result.find((script) => script.url.endsWith(url))
      try {
        require('fs').writeFileSync(`${folder}/${require('crypto').randomBytes(8).toString('hex')}.json`, JSON.stringify(record))
      } catch {
        // The test collects no records, or has taken the guest's descriptors.
      }
    })
  // The guest may end by a signal, so its work is saved as soon as it is told to stop.
  process.stdin.on('end', save)
  process.on('exit', save)
  require('vm').runInThisContext(code, { filename: url })(require)
}
