"""Minesweeper the slow, obvious way, sharing no code with the engine."""


class NaiveGame:
    def __init__(self, rows):
        self.width, self.height = len(rows[0]), len(rows)
        self.cells = {(x, y) for y in range(self.height) for x in range(self.width)}
        self.mines = {(x, y) for x, y in self.cells if rows[y][x] == "*"}
        self.opened, self.flags = set(), set()
        self.status = "ready"

    def around(self, cell):
        x, y = cell
        return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & self.cells - {cell}

    def number(self, cell):
        return len(self.around(cell) & self.mines)

    def flag(self, cell):
        if self.status in ("ready", "playing") and cell not in self.opened:
            self.flags ^= {cell}

    def open(self, cell):
        if cell in self.opened:
            self.chord(cell)
        else:
            self.uncover([cell])

    def chord(self, cell):
        if cell in self.opened and 0 < self.number(cell) == len(self.around(cell) & self.flags):
            self.uncover(list(self.around(cell)))

    def uncover(self, waiting):
        if self.status in ("won", "lost"):
            return
        while waiting:
            cell = waiting.pop()
            if cell not in self.opened and cell not in self.flags:
                self.opened.add(cell)
                if cell not in self.mines and self.number(cell) == 0:
                    waiting.extend(self.around(cell))
        if self.opened & self.mines:
            self.status = "lost"
        elif self.opened and self.opened == self.cells - self.mines:
            self.status, self.flags = "won", set(self.mines)
        elif self.opened:
            self.status = "playing"

    def mark(self, cell):
        lost = self.status == "lost"
        if cell in self.opened:
            return "!" if cell in self.mines else str(self.number(cell))
        if cell in self.flags:
            return "X" if lost and cell not in self.mines else "F"
        return "*" if lost and cell in self.mines else "."

    def rows(self):
        return ["".join(self.mark((x, y)) for x in range(self.width)) for y in range(self.height)]
