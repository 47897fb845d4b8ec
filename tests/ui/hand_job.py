"""Stands in for the analysis in another process, so that it goes only as far as a test takes it."""

from tabletop.review.chances import analyse


class HandJob:
    def __init__(self, table, viewer):
        self._table, self._viewer = table, viewer
        self.latest, self.failure, self.is_over = None, "", False

    def work(self, until=1):
        drafts = analyse(self._table, self._viewer)
        self.latest = next(draft for draft in drafts if draft.progress >= until)
        self.is_over = until == 1

    def cancel(self):
        self.is_over = True
