"""The rules.

Each move has two halves. A `check_…` function refuses it or lets it through, and is handed only
what the mover knows, so no refusal can betray a secret. Its partner then carries it out on a
`Play`, where the secrets and the dice are.
"""
