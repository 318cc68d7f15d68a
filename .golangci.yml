version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      check-type-assertions: false
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: a scene follows from input and the times passed in; use Host.Now
        - pattern: ^rand\.(Int|Uint|Float|N$|Perm|Shuffle)
          pkg: ^math/rand
          msg: a scene follows from input and the times passed in; seed a generator
        - pattern: ^match\.Record\.Moves$
          msg: a packed record has none; use Record.Len and Record.Move
    misspell:
      ignore-rules: [cancelled]
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: { begin: false }
      tb: { name: false, begin: false }
      benchmark: { begin: false }
    depguard:
      rules:
        # Imports point one way: cmd -> render -> match -> grid.
        grid:
          files: ["**/grid/*.go", "!$test"]
          allow: [$gostd]
        match:
          files: ["**/match/**"]
          deny:
            - pkg: github.com/puzzles/puzzles/render
              desc: rules know nothing of screens
            - pkg: github.com/puzzles/puzzles/cmd
              desc: rules know nothing of commands
        render:
          files: ["**/render/**", "!$test"]
          list-mode: lax
          allow: [github.com/puzzles/puzzles/match/audio] # which is no game
          deny:
            - pkg: github.com/puzzles/puzzles/cmd
              desc: renderers know nothing of commands
            - pkg: github.com/puzzles/puzzles/match/
              desc: renderers know no particular game
        tcell:
          files: ["!**/render/term/**"]
          deny:
            - pkg: github.com/gdamore/tcell
              desc: only render/term talks to the terminal
        ebiten:
          files: ["!**/render/gui/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only render/gui talks to the window
        oto:
          files: ["!**/render/sound/**"]
          deny:
            - pkg: github.com/ebitengine/oto
              desc: only render/sound talks to the sound device
        database:
          files: ["!**/cmd/internal/online/server/scoredb/**", "!$test"]
          deny:
            - pkg: modernc.org/sqlite
              desc: only scoredb talks to a database
            - pkg: github.com/jackc/pgx
              desc: only scoredb talks to a database
        server:
          files: ["!**/cmd/puzzles-server/**", "!**/cmd/internal/online/server/**", "!$test"]
          deny:
            - pkg: github.com/puzzles/puzzles/cmd/internal/online/server
              desc: the server stays out of the game, which is small
        starlark:
          files: ["!**/match/script/**", "!**/wasm/first_release.go"] # which only looks names up
          list-mode: lax
          allow: [go.starlark.net/syntax] # which only parses, for the commands that rewrite a script
          deny:
            - pkg: go.starlark.net
              desc: only match/script runs scripts
  exclusions:
    presets: [std-error-handling]
    rules:
      - path-except: ^render/internal/
        linters: [forbidigo]
        text: a scene follows
      - path: ^match/[^/]*\.go$|_test\.go$
        linters: [forbidigo]
        text: a packed record

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/puzzles/puzzles]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
