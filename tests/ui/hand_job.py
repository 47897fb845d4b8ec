"""Stands in for the analysis in another process, so that it goes only as far as a test takes it."""

from itertools import islice

from tabletop.review.chances import Study


class HandJob:
    def __init__(self, table, viewer):
        self._table, self._viewer = table, viewer
        self.latest, self.failure, self.is_over = None, "", False

    def work(self, until=1):
        study = Study(self._table, self._viewer)
        findings = islice(study.findings(), round(until * study.sketch.to_judge))
        self.latest, self.is_over = study.sketch.amended(findings), until == 1

    def collect(self):
        pass

    def close(self):
        self.is_over = True
