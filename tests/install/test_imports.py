import subprocess
import sys

PROBE = """
import sys
before = set(sys.modules)
import hyperburg, hyperburg.school
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""


def test_the_public_api_loads_only_the_standard_library(pytestconfig):
    command = [sys.executable, "-c", PROBE]
    loaded = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"hyperburg"}
