"""The deck, icons, rules and examples, installed as `mvm_desktop.assets`."""
