import pytest


@pytest.fixture
def link():
    """Makes a symbolic link to a folder, or skips the test where that takes special rights."""

    def make(path, folder):
        try:
            path.symlink_to(folder, target_is_directory=True)
        except OSError:
            pytest.skip("Windows lets only some accounts make symbolic links")

    return make
