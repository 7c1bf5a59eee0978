"""Wrapping the frozen app for Linux."""

import os
import platform
import shutil
import tarfile
import tempfile
import time
from email.utils import formatdate
from pathlib import Path
from string import Template

from bundled_files import LINUX_LIBRARIES
from bundled_licences import FOLDER, debian_package
from PIL import Image
from project import DIST, ICON, IDENTIFIER, MEDIA_TYPE, NAME, ROOT, SLUG, VERSION
from shell import call, check_size, empty_folder, output

from mvm_desktop.cli import COMMANDS

HERE = Path(__file__).parent
MOST_MEGABYTES = 100
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
DEB = DIST / f"{SLUG}_{VERSION}_{ARCHITECTURE}.deb"
TARBALL = DIST / f"{SLUG}-{VERSION}-linux-{platform.machine()}.tar.gz"


def _write_template(template: str, target: Path, **values: object) -> None:
    moment = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    name = os.environ.get("DEBFULLNAME", NAME)
    text = Template((HERE / template).read_text(encoding="utf-8")).substitute(
        values,
        version=VERSION,
        identifier=IDENTIFIER,
        media_type=MEDIA_TYPE,
        maintainer=f"{name} <{os.environ.get('DEBEMAIL', 'nobody@example.invalid')}>",
        date=time.strftime("%Y-%m-%d", time.gmtime(moment)),
        mail_date=formatdate(moment),
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(text, encoding="utf-8")


def write_desktop_files(share: Path) -> None:
    _write_template("app.desktop", share / "applications" / f"{SLUG}.desktop")
    _write_template("metainfo.xml", share / "metainfo" / f"{IDENTIFIER}.metainfo.xml")
    _write_template("mime.xml", share / "mime" / "packages" / f"{SLUG}.xml")
    icons = share / "icons" / "hicolor"
    shutil.copy(ICON.with_suffix(".svg"), empty_folder(icons / "scalable" / "apps") / f"{SLUG}.svg")
    with Image.open(ICON) as icon:
        for size in ICON_SIZES:
            path = empty_folder(icons / f"{size}x{size}" / "apps") / f"{SLUG}.png"
            icon.resize((size, size), Image.Resampling.LANCZOS).save(path)


def _files(folder: Path) -> list[Path]:
    return [each for each in folder.rglob("*") if each.is_file() and not each.is_symlink()]


def _libraries(app: Path) -> list[Path]:
    return [each for each in _files(app) if ".so" in each.suffixes]


def _drop_build_folders(library: Path) -> None:
    """A library must not look for others in folders of the machine that built it."""
    folders = output("patchelf", "--print-rpath", library).strip().split(":")
    relative = [each for each in folders if each.startswith("$ORIGIN")]
    if relative and relative != folders:
        call("patchelf", "--set-rpath", ":".join(relative), library)
    elif not relative and any(folders):
        call("patchelf", "--remove-rpath", library)


def _depends(app: Path) -> str:
    """The Debian packages that have the libraries which the app links to and does not bundle."""
    libraries = _libraries(app)
    options = [f"-l{folder}" for folder in sorted({each.parent for each in libraries})]
    for each in libraries:
        if LINUX_LIBRARIES.match(each.name) and not each.name.startswith("libpython"):
            options.append(f"-x{debian_package(each)}")
    with tempfile.TemporaryDirectory() as source:
        # It insists on being run in a source package.
        (empty_folder(Path(source, "debian")) / "control").touch()
        found = output("dpkg-shlibdeps", "-O", *options, app / "mvm", *libraries, cwd=source)
    depends = found.strip().removeprefix("shlibs:Depends=").split(", ")
    # Qt was built against older libraries than this Debian's, so only glibc's version is meant.
    return ", ".join(each if each.startswith("libc6 ") else each.split()[0] for each in depends)


def _manual(mvm: Path) -> str:
    """The help of every command, as the app itself gives it."""

    def section(title: str, *command: str) -> str:
        text = output(mvm, *command, "--help", env=os.environ | {"COLUMNS": "72"})
        lines = text.replace("\\", r"\e").replace("-", r"\-").splitlines()
        return "\n".join([title, ".nf", *(rf"\&{line}" for line in lines), ".fi"])

    commands = (section(f".SS mvm {name}", name) for name in COMMANDS)
    return "\n".join([section(".SH SYNOPSIS"), ".SH COMMANDS", *commands])


def _write_documents(share: Path, mvm: Path) -> None:
    documents, manual = share / "doc" / SLUG, share / "man" / "man1" / "mvm.1"
    _write_template("copyright", documents / "copyright")
    _write_template("changelog", documents / "changelog")
    _write_template("mvm.1", manual, help=_manual(mvm))
    _write_template("lintian-overrides", share / "lintian" / "overrides" / SLUG)
    shutil.copy(ROOT / "CHANGELOG.md", documents / "NEWS")
    call("gzip", "-9n", documents / "changelog", documents / "NEWS", manual)
    (documents / "licences").symlink_to(f"../../../lib/{SLUG}/_internal/{FOLDER}")


def _deb(app: Path, root: Path) -> None:
    shutil.copytree(app, installed := root / "usr" / "lib" / SLUG, symlinks=True)
    (empty_folder(root / "usr" / "bin") / "mvm").symlink_to(f"../lib/{SLUG}/mvm")
    write_desktop_files(root / "usr" / "share")
    _write_documents(root / "usr" / "share", app / "mvm")
    files = sorted(each.relative_to(root) for each in _files(root))
    # By this folder dpkg-shlibdeps knows which libraries are the package's own.
    control = empty_folder(root / "DEBIAN")
    (control / "md5sums").write_text(output("md5sum", *files, cwd=root), encoding="utf-8")
    _write_template(
        "control",
        control / "control",
        architecture=ARCHITECTURE,
        depends=_depends(installed),
        kilobytes=sum(each.stat().st_size for each in _files(root)) // 1024,
    )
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
    # Python and its modules. Some of the libraries that wheels carry break if they are stripped.
    call("strip", *app.glob("_internal/libpython*"), *app.glob("_internal/**/*.cpython-*.so"))
    for library in _libraries(app):
        _drop_build_folders(library)
        library.chmod(0o644)
    _deb(app, empty_folder(frozen / "deb"))
    check_size(DEB, MOST_MEGABYTES)
    _tarball(app, empty_folder(frozen / "portable"))
    check_size(TARBALL, MOST_MEGABYTES)
