import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from support.saved import classic_fields, write

from hyperburg.cli import COMMANDS, main, tiles
from hyperburg.desktop import alert, visual_cpp

ROOT = Path(__file__).parents[2]


def run_process(*words, environment=(), **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [sys.executable, *words],
        cwd=ROOT,
        env=os.environ | dict(environment),
        stderr=subprocess.PIPE,
        **options,
    )


@pytest.mark.parametrize("command", [[], *[[name] for name in COMMANDS]], ids=str)
def test_help_has_examples(command, capsys):
    assert main([*command, "--help"]) == 0
    assert " ".join(["examples:\n  hyperburg", *command]) in capsys.readouterr().out


def test_version(capsys, monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", {"hyperburg": "1.2.3"}.get)
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == "hyperburg 1.2.3\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("scroe x", "did you mean 'score'?"),
        ("zzz", "choose from open, school"),
        ("evening.hyperburg", "hyperburg open evening.hyperburg"),
        ("score", "required: FILE"),
        ("tiles --js", "unrecognized arguments: --js"),
        ("--player 3", "unknown option '--player'; did you mean '--players'?"),
        ("--seed=1 --move 30", "did you mean '--moves'?"),
        ("--players 6", "from 2 to 5, not '6'"),
        ("--moves x", "from 20 to 10000, not 'x'"),
        ("--seed -1", "from 0 to 9007199254740991"),
        ("--bots meduim", "did you mean 'medium'?"),
        ("--bots easy,", "unknown level ''"),
        ("--bots mirror", "unknown level"),
        ("--players 2 --bots easy,easy,easy", "3 bots are too many for 2 seats"),
        ("--moves 30 tiles", "cannot come before 'tiles'"),
        ("school --size 8", "an odd number from 3 to 19"),
        ("school --bot x", "choose from random"),
    ],
)
def test_a_mistake_in_the_arguments_exits_2(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_path_cannot_steer_the_terminal(tmp_path, capsys):
    assert main(["score", str(tmp_path / "a\x1b[2J\nb")]) == 1
    assert "a [2J b: " in capsys.readouterr().err


def raise_in_tiles(monkeypatch, error):
    def run(args):
        raise error

    monkeypatch.setattr(tiles, "run", run)


def test_ctrl_c(monkeypatch, capsys):
    raise_in_tiles(monkeypatch, KeyboardInterrupt())
    assert main(["tiles"]) == 130
    assert capsys.readouterr().err == "hyperburg: interrupted\n"


def test_an_unexpected_error_goes_to_the_log(monkeypatch, capsys, home):
    raise_in_tiles(monkeypatch, ZeroDivisionError("oops"))
    assert main(["tiles"]) == 1
    log = home / "hyperburg.log"
    assert capsys.readouterr().err == (
        f"hyperburg: unexpected ZeroDivisionError: oops (details are in {log})\n"
    )
    assert "Traceback" in log.read_text("utf-8")


def test_with_no_console_a_failure_reaches_the_player(monkeypatch, home, tmp_path):
    shown = []
    monkeypatch.setattr(alert, "alert", shown.append)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    path = write(tmp_path, "")
    statuses = [main(["tiles"]), main(["score", str(path)]), main(["open", str(path)])]
    sys.stdout.close()
    sys.stderr.close()
    assert statuses == [0, 1, 1]
    assert shown == [f"{path}: the file is empty"]
    assert shown[0] in (home / "hyperburg.log").read_text("utf-8")


@pytest.mark.parametrize("line", ["--players 6", "scroe x", "school --size 8"])
def test_a_mistake_in_the_arguments_gets_a_box_only_with_no_standard_error(line, monkeypatch):
    shown = []
    monkeypatch.setattr(alert, "alert", shown.append)
    assert (main(line.split()), shown) == (2, [])
    monkeypatch.setattr(sys, "__stderr__", None)
    assert (main(line.split()), len(shown)) == (2, 1)


@pytest.mark.parametrize("command", ["tiles", "--help", "--version"])
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = run_process("-m", "hyperburg", command, stdout=writer)
    os.close(writer)
    assert result.stderr == b""


def test_another_invalid_argument_is_not_taken_for_a_closed_pipe(monkeypatch, capsys):
    raise_in_tiles(monkeypatch, OSError(errno.EINVAL, "Invalid argument", "a?b"))
    assert main(["tiles"]) == 1
    assert "Invalid argument: 'a?b'" in capsys.readouterr().err


@pytest.mark.parametrize("installed", [False, True])
def test_a_missing_visual_cpp_library_is_named(monkeypatch, capsys, installed):
    error = RuntimeError("the window failed")
    error.__cause__ = ImportError("DLL load failed while importing slimgui_ext: Module not found.")
    raise_in_tiles(monkeypatch, error)
    load_library = Mock(side_effect=None if installed else OSError)
    monkeypatch.setattr(visual_cpp, "ctypes", Mock(CDLL=load_library))
    monkeypatch.setattr(visual_cpp, "sys", Mock(platform="win32"))
    assert main(["tiles"]) == 1
    assert ("Visual C++ Redistributable" in capsys.readouterr().err) is not installed


def test_a_terminal_that_lacks_a_names_letters(tmp_path):
    path = write(tmp_path, classic_fields())
    result = run_process(
        "-m", "hyperburg", "score", path, environment={"PYTHONIOENCODING": "ascii"}
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Zo\\xeb" in result.stdout


def test_the_commands_start_with_the_standard_library_alone():
    program = (
        "import sys, json; before = set(sys.modules); import hyperburg.cli;"
        "print(json.dumps([name.split('.')[0] for name in set(sys.modules) - before]))"
    )
    loaded = set(json.loads(run_process("-c", program).stdout))
    assert loaded - sys.stdlib_module_names - {"__mp_main__"} == {"hyperburg"}
