"""The law as a tree of paragraphs, how it is quoted, and the question lists that point into it."""
