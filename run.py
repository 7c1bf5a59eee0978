#!/usr/bin/env python3
"""Run MVM Desktop from a checkout, setting up whatever it needs first.

python3 run.py [ARGUMENTS]         the app, or any `mvm` command
python3 run.py test [ARGUMENTS]    the tests
python3 run.py test-system [...]   the tests that start real services, such as a print server
python3 run.py lint                ruff, mypy and import-linter
python3 run.py bench [NAME...]     the benchmarks
python3 run.py draw [ARGUMENTS]    redraw the deck
python3 run.py screenshots         retake the manual's pictures
"""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")

# What Qt loads on Linux, and the Debian package that has it.
LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libcups.so.2": "libcups2",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}
# The tests read PDFs back, in many scripts, and some need a real window.
FOR_TESTS = {
    "/usr/bin/pdftoppm": "poppler-utils",
    "/usr/bin/Xvfb": "xvfb",
    "/usr/bin/xdotool": "xdotool",
    "/usr/bin/dbus-daemon": "dbus-daemon",
    "/usr/share/doc/fonts-noto-core": "fonts-noto-core",
    "/usr/share/doc/fonts-noto-cjk": "fonts-noto-cjk",
    "/usr/share/doc/fonts-noto-color-emoji": "fonts-noto-color-emoji",
}
# They start a print server of their own, and never use the system's. Browsers play phones.
FOR_SYSTEM_TESTS = FOR_TESTS | {
    "/usr/sbin/cupsd": "cups-daemon",
    "/usr/bin/lpstat": "cups-client",
    "/usr/share/doc/cups-core-drivers": "cups-core-drivers",
    "/usr/share/ppd/cupsfilters/Generic-PDF_Printer-PDF.ppd": "cups-filters",
    "/usr/bin/gs": "ghostscript",
    "/usr/bin/orca": "orca",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "/usr/bin/speech-dispatcher": "speech-dispatcher",
    "/usr/share/doc/speech-dispatcher-espeak-ng": "speech-dispatcher-espeak-ng",
    "/usr/bin/openbox": "openbox",
    "/usr/bin/pgrep": "procps",
    "/usr/bin/chromium": "chromium",
    "/usr/bin/chromedriver": "chromium-driver",
    "/usr/bin/WebKitWebDriver": "webkit2gtk-driver",
    "/usr/bin/zbarimg": "zbar-tools",
    "/usr/share/doc/iproute2": "iproute2",
}
FOR_BENCHMARKS = {
    "/usr/bin/Xvfb": "xvfb",
    "/usr/bin/openbox": "openbox",
    "/usr/bin/xdotool": "xdotool",
    "/usr/bin/dbus-daemon": "dbus-daemon",
    "/usr/games/kpat": "kpat",
}
FOR_TASKS = {
    "test": FOR_TESTS,
    "test-system": FOR_SYSTEM_TESTS,
    "screenshots": FOR_SYSTEM_TESTS,
    "bench": FOR_BENCHMARKS,
}
TASKS = {
    "test": [["python", "-m", "pytest"]],
    "test-system": [["python", "-m", "pytest", "-o", "testpaths=tests/system"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
    "bench": [["python", "-m", "benchmarks"]],
    "draw": [["python", "-m", "assets.drawings"]],
    "screenshots": [["python", "-m", "docs.screenshots"], ["python", "-m", "docs.phone_pictures"]],
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def apt_install(packages: list[str]) -> None:
    apt = ["sudo", "apt-get"] if os.geteuid() else ["apt-get"]
    print(f"Installing with {' '.join(apt)}: {' '.join(packages)}", file=sys.stderr)
    for step in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
        subprocess.run([*apt, "-q", *step], check=True, stdout=sys.stderr)


def install_system_packages(task: str | None) -> None:
    missing = {name: package for name, package in LIBRARIES.items() if not loads(name)}
    if not shutil.which("apt-get"):
        if missing:
            print(
                f"Qt needs these libraries, so install them: {' '.join(missing)}", file=sys.stderr
            )
        return
    wanted = FOR_TASKS.get(task or "", {})
    missing |= {path: package for path, package in wanted.items() if not Path(path).exists()}
    if missing:
        apt_install(list(missing.values()))


def make_environment(developing: bool) -> None:
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt"))
    stamp = VENV / ("installed-tools" if developing else "installed-app")
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV}", file=sys.stderr)
    if not shutil.which("pip", path=BIN):
        if not importlib.util.find_spec("ensurepip") and shutil.which("apt-get"):
            apt_install(["python3-venv"])
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pins = ["-r" if developing else "-c", str(ROOT / "requirements.txt")]
    pip = [str(BIN / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.run([*pip, *pins, "-e", str(ROOT)], check=True, stdout=sys.stderr)
    subprocess.run([str(BIN / "python"), "-m", "compileall", "-q", str(ROOT / "mvm_desktop")])
    stamp.write_bytes(wanted)


def lint_javascript() -> int:
    if not shutil.which("npm") and shutil.which("apt-get"):
        apt_install(["npm"])
    if not (npm := shutil.which("npm")):
        sys.exit("Linting the phones' script needs Node.js 18 or later, with npm.")
    install = [npm, "install", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
    eslint = [npm, "exec", "--no", "eslint"]
    return subprocess.call(install, cwd=ROOT) or subprocess.call(eslint, cwd=ROOT)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("MVM Desktop needs Python 3.11 or later.")
    task = words[0] if words and words[0] in TASKS else None
    try:
        if sys.platform == "linux":
            install_system_packages(task)
        make_environment(developing=task is not None)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up failed: {error}")
    if task is None:
        app = [str(BIN / "mvm"), *words]
        return subprocess.call(app) if os.name == "nt" else os.execv(app[0], app)
    statuses = [
        subprocess.call([str(BIN / program), *arguments, *words[1:]], cwd=ROOT)
        for program, *arguments in TASKS[task]
    ]
    if task == "lint":
        statuses.append(lint_javascript())
    return max(map(abs, statuses))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
