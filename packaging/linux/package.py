"""Wrapping the frozen app for Linux."""

import os
import platform
import re
import shutil
import tarfile
import time
from pathlib import Path
from string import Template

from notices import FOLDER
from PIL import Image
from workshop import DIST, ICON, IDENTIFIER, MEDIA_TYPE, SLUG, VERSION, call, fresh, output, report

HERE = Path(__file__).parent
LIMIT = 60
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
DEB = DIST / f"{SLUG}_{VERSION}_{ARCHITECTURE}.deb"
TARBALL = DIST / f"{SLUG}-{VERSION}-linux-{platform.machine()}.tar.gz"


def _fill(template: str, target: Path, **values: object) -> None:
    moment = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    text = Template((HERE / template).read_text(encoding="utf-8")).substitute(
        values, version=VERSION, identifier=IDENTIFIER, media_type=MEDIA_TYPE,
        date=time.strftime("%Y-%m-%d", moment),
    )  # fmt: skip
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")


def write_desktop_files(share: Path) -> None:
    _fill("app.desktop", share / "applications" / f"{SLUG}.desktop")
    _fill("metainfo.xml", share / "metainfo" / f"{IDENTIFIER}.metainfo.xml")
    _fill("mime.xml", share / "mime" / "packages" / f"{SLUG}.xml")
    icons = share / "icons" / "hicolor"
    shutil.copy(ICON.with_suffix(".svg"), fresh(icons / "scalable" / "apps") / f"{SLUG}.svg")
    with Image.open(ICON) as icon:
        for size in ICON_SIZES:
            path = fresh(icons / f"{size}x{size}" / "apps") / f"{SLUG}.png"
            icon.resize((size, size), Image.Resampling.LANCZOS).save(path)


def _files(folder: Path) -> list[Path]:
    return [each for each in folder.rglob("*") if each.is_file() and not each.is_symlink()]


def _least_glibc(app: Path) -> str:
    """It depends on the machine that built Python, so it is read from the libraries."""
    libraries = (each.read_bytes() for each in _files(app) if ".so" in each.name)
    return (
        f"2.{max(int(n) for data in libraries for n in re.findall(rb'GLIBC_2[.]([0-9]+)', data))}"
    )


def _deb(app: Path, root: Path) -> None:
    shutil.copytree(app, root / "usr" / "lib" / SLUG, symlinks=True)
    (fresh(root / "usr" / "bin") / "mvm").symlink_to(f"../lib/{SLUG}/mvm")
    write_desktop_files(root / "usr" / "share")
    documents = root / "usr" / "share" / "doc" / SLUG
    _fill("copyright", documents / "copyright")
    (documents / "licences").symlink_to(f"../../../lib/{SLUG}/_internal/{FOLDER}")
    name = os.environ.get("DEBFULLNAME", "MVM Desktop")
    _fill(
        "control", root / "DEBIAN" / "control",
        architecture=ARCHITECTURE, glibc=_least_glibc(app),
        kilobytes=sum(each.stat().st_size for each in _files(root)) // 1024,
        maintainer=f"{name} <{os.environ.get('DEBEMAIL', 'nobody@example.invalid')}>",
    )  # fmt: skip
    call("chmod", "-R", "u+w,go=rX", root)
    output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, DEB)


def _tarball(app: Path, root: Path) -> None:
    def unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    shutil.copytree(app, root, symlinks=True, dirs_exist_ok=True)
    write_desktop_files(root / "share")
    shutil.copy(HERE / "add-to-menu", root)
    (root / "licences").symlink_to(f"_internal/{FOLDER}")
    call("chmod", "-R", "u+w,go=rX", root)
    with tarfile.open(TARBALL, "w:gz") as archive:
        archive.add(root, f"{SLUG}-{VERSION}", filter=unowned)


def package(frozen: Path) -> None:
    app = frozen / SLUG
    # Only Python's own: the wheels' libraries come stripped, and some break if it is done again.
    call("strip", *app.glob("_internal/libpython*"), *app.glob("_internal/**/lib-dynload/*.so"))
    call("chmod", "a-x", *(each for each in _files(app / "_internal") if ".so" in each.name))
    _deb(app, fresh(frozen / "deb"))
    report(DEB, LIMIT)
    _tarball(app, fresh(frozen / "portable"))
    report(TARBALL, LIMIT)
