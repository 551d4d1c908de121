import subprocess
import sys
import zipfile

from plugin.client import ROOT


def test_the_wheel_holds_every_file_of_the_page(tmp_path):
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    package = ROOT / "scripts" / "prosecheck" / "serve"
    files = [package / "samples.yaml", *(package / "static").iterdir()]
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {file.relative_to(ROOT / "scripts").as_posix() for file in files} <= set(wheel.namelist())
