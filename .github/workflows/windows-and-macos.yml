# The tests and the built program, on the systems that .ci/run does not cover.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.13"
      - name: Test
        run: uv run pytest
      - name: Build the program
        if: ${{ !cancelled() }}
        run: uv run --group program python -m assets.workshop.program
      - name: Play with it, in two processes
        if: ${{ !cancelled() }}
        run: >
          "dist/Stand or Flee/Stand or Flee" simulate first-game --blue strong --games 2 --jobs 2
      - name: Pack it
        # An artifact would lose the permission to run, and the links in a macOS app.
        working-directory: dist
        run: |
          if [ "$RUNNER_OS" = macOS ]; then
            mkdir mac
            mv "Stand or Flee.app" "Stand or Flee/NOTICES.txt" mac
            ditto -c -k mac stand-or-flee.zip
          else
            7z a stand-or-flee.zip "Stand or Flee"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: stand-or-flee-${{ runner.os }}
          path: dist/stand-or-flee.zip
