"""Where things are on this computer."""

import os
from importlib import import_module
from pathlib import Path

import platformdirs

APP_NAME = "MVM Desktop"
ASSETS = Path(import_module("mvm_desktop.assets").__path__[0])


def data_folder() -> Path:
    """Holds the settings, campaigns, backups and imported decks. MVM_HOME moves it."""
    return Path(os.environ.get("MVM_HOME") or platformdirs.user_data_dir(APP_NAME, False))


def documents_folder() -> Path:
    """Where file dialogs start."""
    return Path(os.environ.get("MVM_HOME") or platformdirs.user_documents_dir())


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"
