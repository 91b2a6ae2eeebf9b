# This workflow has not been run on GitHub. actionlint has checked it.
# It is the one place where the plugin meets real Windows, real WSL 2, the newest harness and the real bash archive.
# Its logic is in test/windows/prove.ts and scripts/install.ts, which the tests run under Wine.
name: Windows

on:
  push:
    branches: [main]
  pull_request:
  # The harness and the distros move without us.
  schedule:
    - cron: '0 5 * * 1'

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  DSH_TELEMETRY_DISABLED: '1'

jobs:
  pack:
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/packages
      - run: pnpm gen --check
      - run: pnpm payload
      - run: pnpm payload --verify
      # The name has the version in it, since pnpm takes a tarball at a path that it knows for installed already.
      - run: pnpm pack
      - uses: actions/upload-artifact@v7
        with:
          name: tarball
          path: dsh-posix-env-*.tgz

  turn:
    needs: pack
    runs-on: windows-2025
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Ubuntu, distro: Ubuntu }
          - { name: Debian, distro: Debian }
          - { name: Fedora, distro: FedoraLinux-44 }
          - { name: win_bash }
    name: ${{ matrix.name }}
    env:
      DISTRO: ${{ matrix.distro }}
      DSH_HOME: ${{ github.workspace }}\..\dsh home
      HARNESS: ${{ github.workspace }}\..\harness
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Not the checkout's packages, which hold an older harness for its types.
      - uses: pnpm/action-setup@v6
        with:
          version: 11
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          name: tarball

      - name: Install the newest harness
        run: |
          Copy-Item -Recurse .github/harness $env:HARNESS
          Add-Content $env:GITHUB_PATH "$env:HARNESS\node_modules\.bin"
          pnpm --dir $env:HARNESS install --no-frozen-lockfile
      - run: dsh --version
      - run: dsh plugin --profile headless add (Get-Item dsh-posix-env-*.tgz).FullName

      - if: matrix.distro
        run: wsl.exe --install $env:DISTRO --no-launch --web-download --version 2
      - if: matrix.distro
        run: node test/windows/prove.ts --harness "$env:HARNESS\node_modules\@deepseek-ai\dsh\lib\bin.js" --distro $env:DISTRO

      - if: ${{ !matrix.distro }}
        run: node test/windows/prove.ts --harness "$env:HARNESS\node_modules\@deepseek-ai\dsh\lib\bin.js" --win-bash 'awk,sed,grep,ls,ln,sort,find,tar'
      - if: ${{ !matrix.distro }}
        run: node scripts/install.ts
