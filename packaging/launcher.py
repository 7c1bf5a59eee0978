"""Where a packaged app starts."""

import os
import sys
from pathlib import Path

from mvm_desktop.cli import main

if sys.stdout is None:
    # Windows gives a windowed program no streams.
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
sys.exit(main())
