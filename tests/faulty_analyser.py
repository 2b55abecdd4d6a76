"""The real sound analyser, with the faults of a native decoder for files named after them."""

import os
import time

from voice_search.analysis.sound import signal

VERSION = signal.VERSION


def analyse(path):
    print("a decoder's chatter", flush=True)
    if "crash" in path.name:
        os._exit(139)
    if "bug" in path.name:
        raise TypeError("open() got an unexpected keyword argument")
    if "library" in path.name:
        raise ImportError("DLL load failed")
    if "slow" in path.name:
        (path.parent.parent / "slow.pid").write_text(str(os.getpid()))
        time.sleep(120)
    return signal.analyse(path)


def install():
    from voice_search.analysis.analysers import QUICK

    first, *rest = QUICK["sounds"]
    return {"sounds": (first._replace(module_name=__name__), *rest)}
