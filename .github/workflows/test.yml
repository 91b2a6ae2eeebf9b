# This workflow has not been run on GitHub. actionlint has checked it.
name: Linux

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      command:
        description: What to run in place of the whole suite.
        type: string
        required: true

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}-${{ inputs.command }}
  cancel-in-progress: true

jobs:
  test:
    # The tests are run on Debian 12. The container is privileged because the test distros are namespaces with mounts of their own.
    runs-on: ubuntu-24.04
    container:
      image: node:20-bookworm
      # An overlay cannot keep its changes on the container's own overlay, so /tmp is a volume.
      options: --privileged --init --shm-size 2g --volume /tmp
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Let git read a checkout that the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Let the distros' users make namespaces, which the Ubuntu host forbids
        run: echo 0 >/proc/sys/kernel/apparmor_restrict_unprivileged_userns
      - name: Install micromamba, for the parts of scripts/setup that come from conda-forge
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash -ec "$COMMAND"
        env:
          COMMAND: ${{ inputs.command || '.ci/run' }}
