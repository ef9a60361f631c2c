import pytest

from tests.terminal.window import Window


@pytest.fixture
def window():
    """Run the command in a pseudo-terminal, and wait for its first prompt."""
    opened = []

    def window(*arguments, **options):
        opened.append(Window(*arguments, **options))
        return opened[-1].ready()

    yield window
    for each in opened:
        each.close()
