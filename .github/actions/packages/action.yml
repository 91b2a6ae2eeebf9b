name: Install the packages
description: Node 24, pnpm 11 and the checkout's node_modules.

runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v6
      with:
        version: 11
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        cache: pnpm
    - run: pnpm install --frozen-lockfile
      shell: bash
