name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Every check
        if: runner.os == 'Linux'
        # Only root installs the system packages without being asked.
        run: sudo --preserve-env env "PATH=$PATH" .ci/run
      - name: Every check that needs neither Linux nor OpenGL
        if: runner.os != 'Linux'
        # These runners have no OpenGL 3.3. tools/bootstrap/checks.py lists what is left out.
        run: python run.py test --no-opengl

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems at least as new as the one that built it.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: sudo --preserve-env env "PATH=$PATH" python run.py bundle
      - if: runner.os != 'Linux'
        run: python run.py bundle
      - uses: actions/upload-artifact@v7
        with:
          name: hyperburg-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
