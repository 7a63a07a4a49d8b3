"""Packaging. The facts live in settings.ini, where nbdev reads them too."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

extras = {name: settings[f"{name}_requirements"].split() for name in ("lab", "encoders", "onnx", "cluster", "dev")}
extras["dev"] += extras["encoders"] + extras["onnx"] + extras["cluster"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"],
    author=settings["author"],
    license="Apache-2.0",
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["asd_nb", "asd_nb.*"]),
    package_data={"asd_nb": ["py.typed"]},
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    entry_points={
        "console_scripts": settings["console_scripts"].split(),
        "nbdev": ["asd_nb=asd_nb._modidx:d"],
    },
)
