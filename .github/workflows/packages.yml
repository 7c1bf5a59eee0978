name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      # The packages need the glibc that they are built on, so this sets the oldest system.
      image: python:3.11-bookworm
      # The .deb is tried in a chroot with mounts of its own.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: package-linux
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: screenshots-linux
          path: build/packaging/screenshots

  desktop:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2025 }
          - { name: macos-apple-silicon, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
      SIGN: ${{ secrets.MACOS_CERTIFICATE != '' && github.event_name != 'pull_request' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install --yes --no-progress nsis

      - name: Take the signing and notarising credentials
        if: runner.os == 'macOS' && env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security list-keychains -d user -s "$keychain" login.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" \
            -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          rm "$RUNNER_TEMP/certificate.p12"
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials mvm --keychain "$keychain" \
              --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
            echo "MACOS_NOTARY_PROFILE=mvm" >>"$GITHUB_ENV"
            echo "MACOS_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
          fi

      - run: python packaging/build.py
      - run: python packaging/smoke.py
      - uses: actions/upload-artifact@v6
        with:
          name: package-${{ matrix.name }}
          path: dist/mvm-desktop-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.name }}
          path: build/packaging/screenshots

      # Last, so that PyInstaller cannot pick up its libraries. Homebrew has none for Intel.
      - name: Install Poppler, with which the tests read PDFs
        id: poppler
        if: ${{ !cancelled() }}
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: poppler
          create-args: --override-channels -c conda-forge poppler
          init-shell: none
      - name: Put Poppler on the path
        if: ${{ !cancelled() }}
        env:
          POPPLER: ${{ steps.poppler.outputs.environment-path }}
        run: printf '%s\n' "$POPPLER/bin" "$POPPLER/Library/bin" >>"$GITHUB_PATH"
      - name: Test
        if: ${{ !cancelled() }}
        run: python run.py test

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      # The LGPL asks for them, and unlike an artifact a release does not expire.
      - name: Fetch the sources of the bundled Qt and PySide
        working-directory: dist
        run: |
          python3 ../packaging/qt_sources.py | xargs curl --fail --fail-early --location --retry 3 --remote-name-all
          xz --test ./*-src-*.tar.xz
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md dist/*
