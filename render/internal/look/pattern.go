package look

// LargestPattern is the longest side of a background picture that is repeated, and not scaled.
const LargestPattern = 128
