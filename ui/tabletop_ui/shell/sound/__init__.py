"""Sound effects and the microphone, which need the `audio` extra."""
