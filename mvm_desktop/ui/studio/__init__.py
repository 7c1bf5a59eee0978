"""The portrait studio, in which a look is chosen part by part."""
