name: Pull request

on: pull_request

# A pull request's own code runs here, so it gets no secrets and can write nothing but its own cache.
permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tables:
    name: Check the tables and show the effect
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      # HEAD is the pull request merged into its target, so HEAD^1 is the target without it.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: ./.github/actions/cached-python
      - name: Check the tables
        run: ./run check --base HEAD^1
      - name: Show what changes in the job summary
        if: ${{ !cancelled() }}
        run: ./run diff HEAD^1 >> "$GITHUB_STEP_SUMMARY"
