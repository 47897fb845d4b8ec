"""The drawings. They know nothing of turns or taps."""
