"""The winning chances on a table screen: the graph, its legend, and the turning points."""
