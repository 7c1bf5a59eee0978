"""Things to hold."""

from mvm_desktop.portraits.body.held import belongings, weapons

HELD = belongings.THINGS | weapons.THINGS
