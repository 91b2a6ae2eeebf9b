# This workflow has not been run on GitHub. actionlint has checked it.
# It is the one place where the plugin meets real Windows, real WSL2 and the real MinGit archive.
name: Windows

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  self-test:
    runs-on: windows-2025
    timeout-minutes: 30
    env:
      DISTRO: Ubuntu-24.04
      DSH_TELEMETRY_DISABLED: '1'
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/packages
      - run: pnpm gen --check
      - run: pnpm payload
      - run: pnpm payload --verify
      - run: pnpm pack --out dsh-posix-env.tgz

      - uses: Vampire/setup-wsl@v7
        with:
          distribution: ${{ env.DISTRO }}
          wsl-version: 2
      - name: Give the distro an ordinary default user, as its first start would
        shell: wsl-bash {0}
        run: |
          useradd --create-home --shell /bin/bash dev
          printf '\n[user]\ndefault=dev\n' >>/etc/wsl.conf
      - run: wsl.exe --terminate $env:DISTRO

      - run: pnpm exec dsh plugin --profile web add ./dsh-posix-env.tgz
      - run: pnpm exec dsh plugin --profile web exec dsh-posix-env setup --yes --distro $env:DISTRO
      - run: pnpm exec dsh plugin --profile web exec dsh-posix-env doctor --self-test --distro $env:DISTRO

      - uses: actions/upload-artifact@v7
        with:
          name: tarball
          path: dsh-posix-env.tgz
