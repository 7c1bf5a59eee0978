"""The window around the screens: header, menus, and opening campaigns."""
