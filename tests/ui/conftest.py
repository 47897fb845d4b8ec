import pytest

from tabletop.storage.store import Store, library_path
from tabletop_ui.kit import theme
from tabletop_ui.kit.stylesheet import application
from tabletop_ui.shell.review.chances import analyst
from tabletop_ui.shell.sound.audio import Audio
from tabletop_ui.shell.table.host import Host
from tabletop_ui.shell.teaching.coach import Coach
from tabletop_ui.shell.window import Window
from tests.ui.hand_job import HandJob
from tests.ui.real_time import HandClock
from tests.ui.sound.fakes import FakeLink
from tests.ui.user import User


@pytest.fixture(autouse=True)
def themed(qapp, monkeypatch):
    """Computers and playback wait for nothing, so no test has to."""
    application()
    monkeypatch.setattr(theme, "COMPUTER_PAUSE", 0)
    monkeypatch.setattr(theme, "REPLAY_STEP", 4)
    monkeypatch.setattr(theme, "PATIENCE", 0)
    monkeypatch.setattr(theme, "FLOURISH", 20)
    monkeypatch.setattr(analyst, "Job", HandJob)
    monkeypatch.setattr(Coach, "is_on_duty", False, raising=False)


@pytest.fixture(autouse=True)
def sound(qapp, monkeypatch):
    """No test reaches a real speaker or microphone."""
    link = FakeLink()
    monkeypatch.setattr(Audio, "_shared", Audio(link))
    return link


@pytest.fixture(autouse=True)
def faults(monkeypatch):
    """The window survives an error in the rules, but a test must not, unless it clears this."""
    errors, begin = [], Host.__init__

    def listening(host, *arguments):
        begin(host, *arguments)
        host.broke.connect(lambda error, _: errors.append(error))

    monkeypatch.setattr(Host, "__init__", listening)
    yield errors
    if errors:
        raise errors[0]


@pytest.fixture
def launch(qtbot):
    """Opens another window on the test's library, and gives the user who sits at it."""
    stores = []

    def launch(size=(1280, 800), store=None):
        stores.append(store or Store(library_path()))
        window = Window(stores[-1])
        window.clock = HandClock(window)
        qtbot.addWidget(window)
        window.resize(*size)
        with qtbot.waitExposed(window):
            window.show()
        return User(qtbot, window)

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def user(launch):
    return launch()
