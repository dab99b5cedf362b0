# Publishes the bundled site. In the repository's settings, set the Pages source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # compiling pygame-ce needs Debian
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install --yes chromium
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/scanline-arcade
          key: runtime-${{ hashFiles('engine/publish/bundled/**') }}
      - id: pages
        uses: actions/configure-pages@v5
      - run: pip install ".[dev]"
      - run: python main.py build --runtime bundled
        env:
          SCANLINE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Start each game in Chromium
        run: python -m pytest -m browser tests/browser/test_site_boot.py
        env:
          SCANLINE_SITE: build/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
