"""The rescue in pymunk, in millimetres and seconds. It is imported only when a run starts."""
