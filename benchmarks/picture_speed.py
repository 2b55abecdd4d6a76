"""Time the whole `voice-search index` of some pictures beside stock SigLIP 2's forward pass alone, on the same cores.

    python -m benchmarks.picture_speed FOLDER... --stock-python PATH

PATH is an interpreter that has torch and transformers. Install our model first: `voice-search models get siglip2-base`.
"""

import argparse
from pathlib import Path

from benchmarks.index_speed import output_of, time_index
from voice_search.cores import usable_cores
from voice_search.formats.pictures import SUFFIXES
from voice_search.models.catalogue import model_named
from voice_search.models.siglip import MODEL

# Its time does not depend on what a picture shows. It is given the better of two sizes of batch.
STOCK_SCRIPT = """
import sys, time, torch, transformers
torch.set_grad_enabled(False)
torch.set_num_threads(int(sys.argv[2]))
model = transformers.AutoModel.from_pretrained(sys.argv[1]).vision_model.eval()
rates = []
for size in (1, 8):
    batch = torch.rand(size, 3, 224, 224)
    model(batch)
    start = time.perf_counter()
    for _ in range(32 // size):
        model(batch)
    rates.append(32 / (time.perf_counter() - start))
print(max(rates))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--stock-python", required=True)
    arguments = parser.parse_args()
    stock = [arguments.stock_python, "-c", STOCK_SCRIPT, str(model_named(MODEL).repository), str(usable_cores())]
    theirs = float(output_of(stock).split()[-1])
    print(f"stock SigLIP 2: {theirs:.1f} a second")
    for folder in arguments.folders:
        count = sum(path.suffix.lower() in SUFFIXES for path in folder.rglob("*"))
        whole, quick = (time_index(folder, *options)[0] for options in ([], ["--quick"]))
        rate = count / whole
        print(f"{folder.name}: {count} in {whole:.1f} s, {rate / theirs:.1f} times as fast; --quick {quick:.1f} s")


if __name__ == "__main__":
    main()
