"""The colors of the models, as they are in full light."""

from hyperburg.graphics.color import rgb

STONE, PLASTER, PAVING = rgb("#F6DEB4"), rgb("#FFF4DC"), rgb("#DDAE78")
WASHES = [rgb(code) for code in ("#FFF8E8", "#FFF8E8", "#FFF0CF", "#FFDFA0", "#FBCDB4")]
ROOFS = [rgb(code) for code in ("#DE5A34", "#D04E34", "#EE7C3E", "#E4663A", "#F0924A")]
KEEP_ROOF, THATCH, VIOLET = rgb("#B8502E"), rgb("#E3B552"), rgb("#8E6AF0")
SCAFFOLD = rgb("#FFA648")

SANDSTONE, EARTH, SLATE = rgb("#D99A66"), rgb("#9A7052"), rgb("#948AC0")
GRASS, PINE = rgb("#9CCB54"), rgb("#37825A")
LEAVES = [rgb(code) for code in ("#4FA04A", "#66B046", "#7DBA45", "#58A452")]
BLOSSOMS = [rgb("#F0B03C"), rgb("#F59BB8")]

DECK, BRIDGE = rgb("#FFF6DC"), rgb("#E8D0A6")
WOOD, TIMBER = rgb("#7A5133"), rgb("#D9A05B")
GOLD, BEACON = rgb("#FFD35C"), rgb("#EE463C")

SHALLOWS, DEEPS, RAPIDS = rgb("#46B4FA"), rgb("#1C80F0"), rgb("#4FE6E4")
FISH, WEED = rgb("#FFE08A"), rgb("#5FF09A")

STRATA = [rgb(code) for code in ("#A8382E", "#C85A3C", "#8A2C34", "#DE9670", "#B44630")]
MESA = rgb("#BE4E34")

PASTURE, MOSS = rgb("#86D24E"), rgb("#4E9A48")
GRANITE, BEDROCK, SNOW = rgb("#A79FC8"), rgb("#7F76A8"), rgb("#FFFFFF")
SAND, DUNE, OCHRE = rgb("#FBD98A"), rgb("#F2B95E"), rgb("#E39F4C")
PYRAMID, PALM = rgb("#FFE9B8"), rgb("#25A05A")
