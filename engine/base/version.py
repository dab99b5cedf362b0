"""The release. The package's metadata, `--version` and recordings all read it here."""

VERSION = "0.2.0"
