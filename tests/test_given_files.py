"""The files that the page is given as examples."""

from concurrent.futures import ThreadPoolExecutor

from voice_search.library.files.given import keep_file


def test_files_given_at_once_are_all_kept(home):
    contents = [b"%d" % number for number in range(100)]
    with ThreadPoolExecutor(4) as threads:
        tokens = list(threads.map(keep_file, ["a.wav"] * len(contents), contents))
    assert [(home / "examples" / token).read_bytes() for token in tokens] == contents
