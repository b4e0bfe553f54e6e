"""Every OpenGL call, on version 3.3 core. Whoever uses this package has made a context current.

Words used throughout:

- A **canvas** is a picture off screen.
- A **draft** is a quick, coarse picture that is shown until the **fine** one is ready.
- **Steps** are a generator that draws a little at a time, so that input is never kept waiting.
- A **shot** is everything that a picture of the cubes depends on: stage, lens, look and time.
- A **rim** is the colored outline of a feature, and its **wash** tints the parts that are hidden.
- The **veil** dims what is not lit, and **props** are the houses and trees on a surface's tiles.
"""
