from engine.publish.bundled.trimming import extension_imports, needed_modules

LIBRARY = {
    "json": ["json.decoder.loads"],
    "json.decoder": ["json", "pdb"],
    "json.tool": [],
    "pdb": ["cmd"],
    "doctest": ["pdb"],
    "cmd": [],
    "traceback": ["linecache"],
    "linecache": [],
    "numpy": ["numpy.random", "numpy.fft"],
    "numpy.fft": [],
    "numpy.random": [],
    "secrets": [],
}
ALWAYS = {"traceback", "linecache"}


def test_an_extension_module_names_its_imports():
    assert extension_imports(b"\0numpy._core._dtype\0cast\0") == ["numpy._core._dtype"]


def test_trimming_keeps_what_can_be_reached_and_no_more():
    assert needed_modules(["json", "numpy"], LIBRARY) == {"json", "json.decoder", "numpy", *ALWAYS}


def test_a_large_package_is_carried_for_a_game_that_uses_it():
    needed = needed_modules(["numpy.random.default_rng"], LIBRARY)
    assert needed == {"numpy", "numpy.random", "secrets", *ALWAYS}


def test_it_brings_the_large_packages_that_it_needs():
    assert needed_modules(["doctest"], LIBRARY) == {"doctest", "pdb", "cmd", *ALWAYS}
