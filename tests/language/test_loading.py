"""The package loads its parts on first use."""

import pkgutil
import subprocess
import sys

import pytest

from solo import language


def test_importing_the_package_loads_no_submodule():
    code = "import sys, solo.language; print([m for m in sys.modules if 'solo.language.' in m])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"


def test_every_export_is_there_and_no_submodule_hides_one():
    assert all(getattr(language, name) for name in language.__all__)
    assert {part.name for part in pkgutil.iter_modules(language.__path__)}.isdisjoint(
        language.__all__
    )


def test_an_unknown_name_is_refused():
    with pytest.raises(AttributeError, match="no attribute 'reed'"):
        _ = language.reed
