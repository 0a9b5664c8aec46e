#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

NODE_VERSION=v22.14.0

# From Node's makers, since Ubuntu's package is too old.
if ! command -v node >/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
  curl -fsSL "https://nodejs.org/dist/$NODE_VERSION/node-$NODE_VERSION-linux-x64.tar.gz" |
    tar -xz -C /usr/local --strip-components=1
fi

npm install --prefix /autograder/kata --no-audit --no-fund /autograder/source/tetris-katas-*.tgz
