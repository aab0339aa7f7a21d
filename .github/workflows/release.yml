# Publishing the release v1.2.3 moves the tag v1 to it, once it has passed CI.
name: Release
on:
  release:
    types: [released]
permissions:
  contents: read
concurrency: release
jobs:
  ci:
    uses: ./.github/workflows/ci.yml
  major-tag:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against package.json
        run: |
          expected="v$(jq -r .version package.json)"
          if [ "$TAG" != "$expected" ]; then
            echo "::error::The release is tagged $TAG, but package.json calls for $expected."
            exit 1
          fi
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
