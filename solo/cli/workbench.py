"""`solo check`, `new`, `schema`, `map` and `test`."""

import json
import shlex
from argparse import Namespace
from pathlib import Path

from solo.engine.errors import SoloError
from solo.engine.text import harmless


def check(arguments: Namespace) -> int:
    from solo.authoring import check as checker
    from solo.scenario.problems import ScenarioError
    from solo.scenario.source import find

    try:
        source = find(arguments.scenario)
    except ScenarioError as error:
        print(error)
        return 1
    problems = checker.problems(source)
    print(
        "\n".join(checker.report(problems, source))
        or harmless(f"{source.name}: no problems found.")
    )
    return int(any(problem.severity == "error" for problem in problems))


def new(arguments: Namespace) -> None:
    from solo.authoring.starter import write_starter

    path = write_starter(arguments.name, arguments.rules)
    print(harmless(f"Wrote {path}. Play it with: solo play {shlex.quote(str(path))} --author"))


def schema(arguments: Namespace) -> None:
    from solo.authoring.schema import scenario_schema

    print(json.dumps(scenario_schema(), indent=1))


def map_(arguments: Namespace) -> None:
    from solo.authoring.maps import FORMATS
    from solo.game import setup

    by_suffix = {".dot": "dot", ".gv": "dot", ".svg": "svg"}
    kind = arguments.format or by_suffix.get(Path(arguments.output or "").suffix.lower(), "mermaid")
    _write(FORMATS[kind](setup.open_scenario(arguments.scenario).scenario), arguments.output)


def test(arguments: Namespace) -> int:
    from solo.authoring import transcripts
    from solo.store import folders
    from solo.store.save import Save

    if arguments.save:
        if arguments.files[1:]:
            arguments.misused("--from-save writes one file")
        output = next(iter(arguments.files), None)
        if output and Path(output).exists():
            raise SoloError(f"'{output}' already exists; choose another name")
        save = Save(folders.existing(folders.saves_folder(), arguments.save))
        _write(transcripts.from_save(save, Path(output or "x").parent), output)
        return 0
    paths = [Path(name) for name in arguments.files or ["."]]
    files = [file for path in paths for file in (_tests_in(path) if path.is_dir() else [path])]
    passed = failed = 0
    for file in files:
        for name, difference in transcripts.run(file):
            passed, failed = passed + (not difference), failed + bool(difference)
            if difference:
                print(harmless(f"{file}: {name}: {difference}"))
    print(f"{passed} passed, {failed} failed")
    return int(bool(failed or not passed))


def _tests_in(folder: Path) -> list[Path]:
    found = [file for file in sorted(folder.glob("*.toml")) if b"[[case]]" in file.read_bytes()]
    if not found:
        raise SoloError(f"the folder '{folder}' holds no .toml files of tests")
    return found


def _write(text: str, output: str | None) -> None:
    if output is None:
        print(text, end="")
    else:
        Path(output).write_text(text, encoding="utf-8")
        print(harmless(f"Wrote {output}."))
