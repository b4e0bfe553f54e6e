"""The main menu."""

from hyperburg.app.screen import Screen
from hyperburg.app.ui import draw, theme, widgets
from hyperburg.app.ui.rect import Rect


class MainMenu(Screen):
    first_control = "Quit"

    def draw(self, area: Rect) -> None:
        title, rest = area.centered(300, 120).cut_top(60, 12)
        draw.text_in(title, "Hyperburg", size=48, bold=True)
        widgets.button("Quit", rest.cut_top(theme.BUTTON_HEIGHT)[0], self.app.quit)
