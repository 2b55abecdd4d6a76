"""The real sound analyser, with the faults of a native decoder for files named after them."""

import os
import time

from voice_search.analysis.sound import signal as sounds

SUFFIXES, VERSION = sounds.SUFFIXES, sounds.VERSION


def analyse(path):
    print("a decoder's chatter", flush=True)
    if "crash" in path.name:
        os._exit(139)
    if "bug" in path.name:
        raise ZeroDivisionError("division by zero")
    if "memory" in path.name:
        raise MemoryError
    if "slow" in path.name:
        (path.parent.parent / "slow.pid").write_text(str(os.getpid()))
        time.sleep(120)
    return sounds.analyse(path)
