package bot

// A web page does without the networks, which would double its size.
const builtInFile, builtInEndgameFile = "", ""
