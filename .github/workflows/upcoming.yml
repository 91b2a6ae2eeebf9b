# This workflow has not been run on GitHub. actionlint has checked it.
# It meets what users will have next: Debian's sid, which Ubuntu follows, and the newest harness. Neither may block other work.
name: Upcoming

on:
  schedule:
    - cron: '0 4 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sid:
    uses: ./.github/workflows/test.yml
    with:
      command: scripts/test --sid

  newest-harness:
    uses: ./.github/workflows/test.yml
    with:
      command: DSH_VERSION=$(npm view @deepseek-ai/dsh version) && export DSH_VERSION && .ci/run
