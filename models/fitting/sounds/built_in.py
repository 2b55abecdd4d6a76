"""Write the built-in sounds' vectors and attributes.

python -m models.fitting.sounds.built_in
"""

import numpy as np

from voice_search import paths
from voice_search.analysis.sound import content, signal
from voice_search.lexicon.lexicon import build_lexicon


def main() -> None:
    folder = paths.CORPUS / "sounds"
    files = sorted(folder.glob("*.ogg"))
    names = [name for name, each in build_lexicon("").attributes.items() if each.kind == "sounds"]
    np.savez(
        folder / "content.npz",
        names=[path.stem for path in files],
        vectors=np.array([content.analyse(path).vector for path in files], np.float16),
        feature_names=names,
        features=np.array([[each.features[name] for name in names] for each in map(signal.analyse, files)], np.float32),
    )


if __name__ == "__main__":
    main()
