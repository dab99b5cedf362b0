"""The cases that bake nothing and move the camera, as a project that can be played and built."""

from engine.start import start

MODULES = {"kart": "examples.kart", "vase": "benchmarks.vase"}

if __name__ == "__main__":
    start([*MODULES.values()])
