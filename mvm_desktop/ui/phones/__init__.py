"""Phones, as the shared screen shows them. It is imported only once they are asked for."""
