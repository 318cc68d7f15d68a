package bot

// A web page does without the network, which would double its size.
const builtInFile = ""
