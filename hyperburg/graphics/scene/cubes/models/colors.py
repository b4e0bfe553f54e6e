"""The colors of the models, as they are in full light."""

from hyperburg.graphics.color import rgb

STONE = rgb("#F6DEB4")
PLASTER = rgb("#FFF4DC")
PAVING = rgb("#DDAE78")
WASHES = [rgb(code) for code in ("#FFF8E8", "#FFF8E8", "#FFF0CF", "#FFDFA0", "#FBCDB4")]
ROOFS = [rgb(code) for code in ("#DE5A34", "#D04E34", "#EE7C3E", "#E4663A", "#F0924A")]
KEEP_ROOF = rgb("#B8502E")
THATCH = rgb("#E3B552")
VIOLET = rgb("#8E6AF0")
SCAFFOLD = rgb("#FFA648")

SANDSTONE = rgb("#D99A66")
EARTH = rgb("#9A7052")
SLATE = rgb("#948AC0")
GRASS = rgb("#9CCB54")
PINE = rgb("#37825A")
LEAVES = [rgb(code) for code in ("#4FA04A", "#66B046", "#7DBA45", "#58A452")]
BLOSSOMS = [rgb("#F0B03C"), rgb("#F59BB8")]

DECK = rgb("#FFF6DC")
BRIDGE = rgb("#E8D0A6")
WOOD = rgb("#7A5133")
TIMBER = rgb("#D9A05B")
GOLD = rgb("#FFD35C")
BEACON = rgb("#EE463C")
LAMPLIGHT = rgb("#FFE496")

SHALLOWS = rgb("#46B4FA")
DEEPS = rgb("#1C80F0")
RAPIDS = rgb("#4FE6E4")
FISH = rgb("#FFE08A")
WEED = rgb("#5FF09A")

STRATA = [rgb(code) for code in ("#A8382E", "#CF8F68", "#8A2C34", "#DEA884", "#B44630")]
MESA = rgb("#BE4E34")

PASTURE = rgb("#86D24E")
MOSS = rgb("#4E9A48")
GRANITE = rgb("#A79FC8")
BEDROCK = rgb("#7F76A8")
SNOW = rgb("#FFFFFF")
SAND = rgb("#FBD98A")
DUNE = rgb("#F2B95E")
OCHRE = rgb("#E39F4C")
PYRAMID = rgb("#FFE9B8")
PALM = rgb("#25A05A")
