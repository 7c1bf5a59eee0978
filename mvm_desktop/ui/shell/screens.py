"""Every screen, each imported when it is first shown."""

from mvm_desktop.ui.navigation import ScreenName
from mvm_desktop.ui.screen import Screen


def screen_class(name: ScreenName) -> type[Screen]:
    match name:
        case "start":
            from mvm_desktop.ui.start.screen import StartScreen

            return StartScreen
        case "cast":
            from mvm_desktop.ui.cast.screen import CastScreen

            return CastScreen
        case "scene":
            from mvm_desktop.ui.scene.screen import SceneScreen

            return SceneScreen
        case "table":
            from mvm_desktop.ui.table.screen import TableScreen

            return TableScreen
        case "heart":
            from mvm_desktop.ui.heart.screen import HeartScreen

            return HeartScreen
        case "setting":
            from mvm_desktop.ui.setting.screen import SettingScreen

            return SettingScreen
        case "chronicle":
            from mvm_desktop.ui.chronicle.screen import ChronicleScreen

            return ChronicleScreen
        case "deck":
            from mvm_desktop.ui.deck.screen import DeckScreen

            return DeckScreen
        case "rules":
            from mvm_desktop.ui.rules.screen import RulesScreen

            return RulesScreen
        case "tables":
            from mvm_desktop.ui.rules.editor import RulesetEditor

            return RulesetEditor
        case "wizard":
            from mvm_desktop.ui.wizard.screen import WizardScreen

            return WizardScreen
