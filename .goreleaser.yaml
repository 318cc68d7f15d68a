# Run by .ci/release. See docs/releases.md.
version: 2
project_name: puzzles

before:
  hooks:
    - go run ./cmd/internal/browser/wasm/pack
    - go run ./cmd/internal/dev/release .release puzzles puzzles-server

builds:
  - &program
    id: puzzles
    binary: puzzles
    main: ./cmd/puzzles
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    tags: [packedplayer]
    flags: [-trimpath]
    # No -H windowsgui: the terminal game needs its console.
    ldflags: ["-s -w -X github.com/puzzles/puzzles/cmd/internal/system/version.release={{ .Version }}"]
  - { <<: *program, id: puzzles-server, binary: puzzles-server, main: ./cmd/puzzles-server }

archives:
  - wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - README.md
      - docs
      - { src: .release/NOTICES.txt, strip_parent: true }
      - { src: .release/man, dst: man }
      - { src: .release/completions, dst: completions }

nfpms:
  - formats: [deb]
    section: games
    maintainer: '{{ envOrDefault "MAINTAINER" "The puzzles authors" }}'
    description: |-
      Grid puzzles in a terminal or a window
      2048, a match-three game and more, with bots, replays and games of your own
      in one short script, which can be exported as a web page.
    dependencies: [libc6]
    # The window and sound load these when they are first needed.
    recommends: [libgl1, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1, libasound2]
    contents:
      - { src: .release/man/*, dst: /usr/share/man/man1/ }
      - { src: .release/completions/bash/*, dst: /usr/share/bash-completion/completions/ }
      - { src: .release/completions/zsh/*, dst: /usr/share/zsh/vendor-completions/ }
      - { src: .release/completions/fish/*, dst: /usr/share/fish/vendor_completions.d/ }
      - { src: .release/puzzles.desktop, dst: /usr/share/applications/puzzles.desktop }
      - { src: .release/puzzles.png, dst: /usr/share/icons/hicolor/256x256/apps/puzzles.png }
      - { src: .release/NOTICES.txt, dst: /usr/share/doc/puzzles/copyright }
      - { src: README.md, dst: /usr/share/doc/puzzles/README.md }
      - { src: docs, dst: /usr/share/doc/puzzles/docs, type: tree }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: '{{ envOrDefault "VERSION" "0.0.0-dev" }}'
