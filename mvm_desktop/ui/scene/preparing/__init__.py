"""The GM’s side of the Scene screen, which exists only while they are behind the screen."""
