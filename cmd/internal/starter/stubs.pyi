# The script API of puzzles, for editors. "puzzles stubs" writes this file.
