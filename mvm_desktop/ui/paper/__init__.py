"""The printed sheet, as controls. They are drawn with the marks and inks of `sheets`."""
