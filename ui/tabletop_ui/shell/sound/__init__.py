"""Sound effects and the microphone, which need the `audio` extra.

`backstage` runs in a process of its own. The rest is the window's, and `messages` pass between.
"""
