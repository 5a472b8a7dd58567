"""The system's dialogs for saving and opening a file."""

import queue
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from quietfield.desktop import NAME
from quietfield.desktop.memory import write_whole


class Files(QObject):
    _asked = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QStandardPaths.writableLocation(documents))
        if not self._folder.is_dir():
            self._folder = Path.home()
        self._asked.connect(self._answer)

    def choose(self) -> list[str]:
        name, _ = QFileDialog.getOpenFileName(self._window, "Open a file", str(self._folder))
        if name:
            self._folder = Path(name).parent
        return [name] if name else []

    def save(self, name: str, content: bytes) -> bool:
        """Wait, on any thread but the window's, for the player to save or decline."""
        outcome: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._asked.emit((name, content, outcome))
        return outcome.get()

    def _answer(self, asked: tuple[str, bytes, queue.SimpleQueue[bool]]) -> None:
        name, content, outcome = asked
        saved = False
        try:
            saved = self._save(Path(name).name, content)
        finally:
            outcome.put(saved)

    def _save(self, name: str, content: bytes) -> bool:
        while path := self._ask_where(name):
            try:
                write_whole(path.resolve(), content)
            except OSError as error:
                words = f"{path.name} could not be saved: {error.strerror}. Choose another place."
                box = QMessageBox(QMessageBox.Icon.Warning, NAME, words, parent=self._window)
                box.setTextFormat(QtCore.Qt.TextFormat.PlainText)
                box.exec()
            else:
                self._folder = path.parent
                return True
        return False

    def _ask_where(self, name: str) -> Path | None:
        dialog = QFileDialog(self._window, "Save a file", str(self._folder))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        suffix = Path(name).suffix
        dialog.setDefaultSuffix(suffix)
        dialog.setNameFilters([f"{suffix[1:].upper()} files (*{suffix})", "All files (*)"])
        dialog.selectFile(name)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen
