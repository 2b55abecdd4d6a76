from pathlib import Path

from corpus.generators.patterns.designs import write_patterns

write_patterns(Path(__file__).parents[2] / "patterns")
