"""The `smoke` command, on this checkout and on a teacher's project."""

import json


def verdicts(done):
    return {line[5:].partition(":")[0]: line[:5].strip() for line in done.out.splitlines()}


def test_every_check_applies_to_the_built_in_games_and_passes(moksha, root, site):
    done = moksha("smoke", "--project", root, "--site", site)
    assert done.status == 0, done.out + done.err
    assert set(verdicts(done).values()) == {"ok"}
    assert {"offline", "installing", "emoji-fallback", "drone"} <= verdicts(done).keys()


def test_a_teachers_project_passes_until_its_site_is_spoilt(moksha, tmp_path):
    folder = tmp_path / "मेरा खेल"
    moksha("new", folder)
    moksha("build", "--project", folder)
    some = ["every-game", "cards", "schools", "installing", "offline"]
    done = moksha("smoke", "--project", folder, "--only", *some)
    assert done.status == 0, done.out + done.err
    assert verdicts(done) == dict.fromkeys(some, "ok") | {"schools": "n/a"}

    (folder / "sw.js").unlink()
    file = folder / "manifest.webmanifest"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"display": "browser"}))
    done = moksha("smoke", "--project", folder, "--only", "installing", "offline", "keyboard")
    assert done.status == 1
    assert verdicts(done) == {"installing": "FAIL", "offline": "FAIL", "keyboard": "ok"}
    assert "no sw.js" in done.err
    assert "2 of 3 checks failed" in done.err
