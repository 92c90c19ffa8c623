name: Stick

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { system: windows, runner: windows-2022, run: .\run.cmd }
          - { system: linux, runner: ubuntu-22.04, run: ./run } # the build needs this glibc or a later one
    runs-on: ${{ matrix.runner }}
    env:
      KIOSK_PASSPHRASE: only for this smoke test
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.run }} test
      - run: ${{ matrix.run }} stick stick
      - name: Smoke test
        shell: bash
        run: |
          stick/${{ matrix.system }}/kiosk init smoke --site Test --operator Test
          stick/${{ matrix.system }}/kiosk enrol smoke --name Test
          stick/${{ matrix.system }}/kiosk check smoke
      - uses: actions/upload-artifact@v4
        with:
          name: stick-${{ matrix.system }}
          path: stick
