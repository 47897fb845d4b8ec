"""Internal. Looking back at a table: checking it against the rules, and what each event changed."""
