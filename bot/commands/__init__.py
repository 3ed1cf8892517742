"""The command line, one module for each group of verbs. Each imports its heavy parts only when it runs."""
