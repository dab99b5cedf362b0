"""Desktop, browser and replay: the only code that knows where it runs."""
