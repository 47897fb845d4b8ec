"""The table screen: board, prompt, log, timeline and result."""
