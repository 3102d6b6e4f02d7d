//! Bash, Nim, ordered Nim and subtraction games.
