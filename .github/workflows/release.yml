# Pushing a tag such as v1.2.0 builds every package, opens a game in each, and drafts a release.
# Run by hand, it drafts nothing.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: The tag matches the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm test

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run package
      - if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - name: The installer and the portable zip open a game
        if: runner.os == 'Windows'
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process (Get-Item release/*-setup.exe).FullName -ArgumentList '/S', "/D=$env:RUNNER_TEMP\installed" -Wait
          node scripts/try-package.mjs (Get-ChildItem "$env:RUNNER_TEMP/installed" -Recurse -Filter 'Jungle Brunch.exe').FullName
          Expand-Archive (Get-Item release/*-portable.zip).FullName "$env:RUNNER_TEMP/portable"
          node scripts/try-package.mjs "$env:RUNNER_TEMP/portable/Jungle Brunch.exe"
      - name: Each disk image opens a game
        if: runner.os == 'macOS'
        run: |
          arch -x86_64 true || softwareupdate --install-rosetta --agree-to-license
          for image in release/*.dmg; do
            disk=$(mktemp -d)
            hdiutil attach "$image" -nobrowse -readonly -mountpoint "$disk"
            node scripts/try-package.mjs "$disk/Jungle Brunch.app/Contents/MacOS/Jungle Brunch"
          done
      - name: The AppImage, the tar.gz and the npm archive open a game
        if: runner.os == 'Linux'
        run: |
          try() { xvfb-run -a node scripts/try-package.mjs "$@"; }
          # The manual's remedy for Ubuntu's sandbox.
          allow() { sudo chown root:root "$1/chrome-sandbox" && sudo chmod 4755 "$1/chrome-sandbox"; }

          chmod +x release/*.AppImage
          APPIMAGE_EXTRACT_AND_RUN=1 try release/*.AppImage

          mkdir "$RUNNER_TEMP/app"
          tar -xzf release/*.tar.gz -C "$RUNNER_TEMP/app" --strip-components 1
          allow "$RUNNER_TEMP/app"
          try "$RUNNER_TEMP/app/jungle-brunch"

          npm install --global --prefix "$RUNNER_TEMP/npm" ./release/*.tgz
          electron=$(cd "$RUNNER_TEMP/npm/lib/node_modules/jungle-brunch" && node -p 'require("electron")' | tail -n 1)
          allow "$(dirname "$electron")"
          try "$RUNNER_TEMP/npm/bin/jungle-brunch"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release/jungle-brunch-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum jungle-brunch-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes jungle-brunch-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
