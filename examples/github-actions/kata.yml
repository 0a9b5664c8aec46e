name: Kata
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      KATA_STEPS: board clear-lines
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install the runner
        run: |
          npm install --prefix "$RUNNER_TEMP/kata" --no-audit --no-fund ./tetris-katas-*.tgz
          echo "$RUNNER_TEMP/kata/node_modules/.bin" >> "$GITHUB_PATH"
      - name: Write junit.xml
        run: |
          read -ra steps <<< "$KATA_STEPS"
          kata check "${steps[@]}" --dir . --format junit > junit.xml || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v6
        with:
          name: junit
          path: junit.xml
      - name: Check
        run: |
          read -ra steps <<< "$KATA_STEPS"
          kata check "${steps[@]}" --dir .
