"""The command-line apps. Each parses options, calls the core and reports."""
