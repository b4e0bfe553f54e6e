"""Every GL call, on OpenGL 3.3 core. Whoever uses this package has made a context current."""
