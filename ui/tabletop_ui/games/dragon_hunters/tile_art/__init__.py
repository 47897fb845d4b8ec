"""Tiles, painted from their segments so that the art and the rules cannot disagree.

`plan` turns a tile's ports into borders, roads and regions. `layout` finds room on the plan for
landmarks and followers, and `scenery` fills what is left. `geometry` and `tile` are for the scene.
"""
