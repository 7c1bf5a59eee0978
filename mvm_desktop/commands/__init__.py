"""The subcommands of `mvm`, a module each."""
