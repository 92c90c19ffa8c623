from kiosk.desk.practice import draw
from kiosk.images import write_image
from kiosk.positions import Position
from kiosk.ui.kit.file_chooser import FileChooser
from tests.ui.driving import fill, press, screenshot
from tests.ui.office.steps import open_file, visit


def place(shell):
    return next(one for one in shell.findChildren(FileChooser) if one.isVisible()).places.currentText()


def test_nothing_is_offered_to_the_folder_that_photos_came_from(shell, tmp_path_factory):
    phone = tmp_path_factory.mktemp("phone")
    write_image(phone / "thumb.jpg", draw(0, Position.LEFT_THUMB))
    visit(shell, "find")
    press(shell, "Files…")
    open_file(shell, phone / "thumb.jpg")
    press(shell, "Files…")
    assert place(shell) == "This computer"
    press(shell, "Cancel")
    visit(shell, "backup")
    press(shell, "Back up now")
    screenshot(shell, "choose-a-file")
    assert place(shell) == "Beside the register"
    fill(shell, "File name", str(phone))
    press(shell, "Save")
    assert place(shell) == "This computer"
