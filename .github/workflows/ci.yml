name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The linters' verdicts depend on their versions, so CI uses those of one Debian release.
    container:
      image: debian:12
      # ThreadSanitizer must turn address randomisation off, which the default seccomp profile forbids.
      options: --security-opt seccomp=unconfined
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      # Debian 12's Emscripten is too old for the page, so web/build.sh gets conda-forge's with this.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          generate-run-shell: false
      - name: Build, generate and verify the tables, test and package
        run: setarch --addr-no-randomize bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz
            build/packages/*.whl
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: build/web/foregone.html
          if-no-files-found: error
