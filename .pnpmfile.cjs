// The checkout takes only types, and the hooks and LSP plugins, from the harness's npm packages; the tests run the wheel.
// So the peers of those plugins, which were last published at 0.0.1, and our own peers must not be installed as well.
function readPackage(manifest) {
  const optIn = manifest.name?.startsWith('@deepseek-ai/dsh-') && manifest.version?.startsWith('0.0.1-')
  return optIn || manifest.name === 'dsh-posix-env' ? { ...manifest, peerDependencies: {} } : manifest
}

module.exports = { hooks: { readPackage } }
