"""Run as a program, this prints a digest of each game's log, for another process to compare."""

import json
from hashlib import sha256

from tabletop.engine.codec import encode
from tests.conformance.cases import ONE_SETUP_EACH
from tests.support.random_play import playout


def digests():
    return {
        str(setup): sha256(encode(playout(setup).ledger.records)).hexdigest()
        for setup in ONE_SETUP_EACH
    }


if __name__ == "__main__":
    print(json.dumps(digests()))
