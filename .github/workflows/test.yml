name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The tests expect Debian 12's Foundation and compilers.
  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    container:
      image: rust:1-bookworm
      # gdb and Chromium need system calls that Docker's default profile refuses.
      options: --init --cap-add SYS_PTRACE --security-opt seccomp=unconfined
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # Debian 12 has no libdispatch, so the tests take conda-forge's.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The packages' test clones the checkout, which another user owns.
      - run: git config --global --add safe.directory '*'
      - run: make test

  # The tool's tests need Linux, so this builds and installs it, and runs the ctests.
  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: make ctest
      - run: make test-release SAMPLE=no
      - run: make install PREFIX="$RUNNER_TEMP/robjc"
