/* Why is it black? Ask: texproof explain examples/black-texture.c */
GLuint bricks;
glGenTextures(1, &bricks);
glBindTexture(GL_TEXTURE_2D, bricks);
glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 128, 128, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
