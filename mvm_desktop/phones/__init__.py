"""Players’ phones: a web server and its pages. None of it is imported until it is asked for."""
