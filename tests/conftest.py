import functools
import os
import shutil
import sys
from pathlib import Path

import platformdirs
import pytest
import soundfile
from hypothesis import HealthCheck, settings
from PIL import Image

from benchmarks.browser import serving
from corpus.generators.voices import unfitted_voice
from tests.support import unavailable
from voice_search import VoiceSearchError
from voice_search.models import siglip
from voice_search.models.catalogue import model_named
from voice_search.models.installation import install
from voice_search.speech.loading import model_folder

pytest_plugins = ["tests.page"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """A test that races a real browser, microphone or folder watcher gets a second try, which the summary shows."""
    for item in items:
        if item.path.stem.startswith(("test_web_", "test_listen", "test_following")):
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own, under a Japanese user's name."""
    folder = tmp_path / "山田" / "home"
    monkeypatch.setenv("VOICE_SEARCH_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def models():
    """Where the tests keep Whisper between runs. It is fetched the first time, as it is for a user."""
    return kept_model("", lambda: model_folder("whisper-small")).parent


@pytest.fixture(scope="session")
def picture_model():
    """The folder of SigLIP. It is kept apart, since with it installed a search understands more words."""
    return kept_model("pictures", lambda: install(model_named(siglip.MODEL)))


def kept_model(place, get):
    folder = Path(os.environ.get("VOICE_SEARCH_TEST_HOME") or platformdirs.user_cache_path("voice-search-tests"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICE_SEARCH_HOME", str(folder / place))
        try:
            return get()
        except VoiceSearchError as error:
            unavailable(str(error))


def link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


@pytest.fixture
def speech_home(home, models):
    """The test's data folder, with Whisper installed."""
    home.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":  # it allows symbolic links only to some users
        shutil.copytree(models, home / "models", copy_function=link_or_copy)
    else:
        (home / "models").symlink_to(models, target_is_directory=True)
    return home


@pytest.fixture(scope="session")
def speak(tmp_path_factory):
    """Synthetic Japanese speech in a voice that nothing was fitted on: speak(text) is a 16 kHz WAV file."""
    voice = unfitted_voice("ja")
    folder = tmp_path_factory.mktemp("speech")

    @functools.cache
    def recording(text):
        path = folder / f"{len(list(folder.iterdir()))}.wav"
        soundfile.write(path, voice(text, 1, 0), 16_000)
        return path

    return recording


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    return tmp_path_factory.mktemp("山田")


@pytest.fixture(scope="module")
def server(shared_home, models):
    with serving(shared_home, "--model", models / "whisper-small", "--language", "ja") as running:
        yield running


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """saved(picture, name) is the path of a file that holds it."""
    folder = tmp_path_factory.mktemp("山田")

    def save(content, name="絵.png", **options):
        path = folder / name
        if isinstance(content, Image.Image):
            content.save(path, **options)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
