"""A server that always deals the same cards. The product itself lets nobody choose a seed."""

import random
import sys
import time
from types import SimpleNamespace

from sideline.cli import main
from sideline.core import chance
from sideline.rooms import deciding


def dealing(seed=None, *, days_ago=0):
    """A `Server`'s launcher. With no seed, its deals differ from each other, but not between runs.

    With `days_ago`, its computer's date is that far back.
    """
    return [sys.executable, "-P", __file__, str(seed), str(days_ago)]


if __name__ == "__main__":
    _, seed, days_ago, _python, _m, _sideline, *arguments = sys.argv
    assert hasattr(chance, "secrets") and hasattr(deciding, "fresh_seed")
    chance.secrets = SimpleNamespace(randbits=random.Random(0).getrandbits)
    if seed != "None":
        deciding.fresh_seed = lambda: int(seed)
    real, back = time.time_ns, int(days_ago) * 86400 * 10**9
    time.time_ns, time.time = lambda: real() - back, lambda: (real() - back) / 1e9
    sys.exit(main(arguments))
