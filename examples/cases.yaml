# yaml-language-server: $schema=../schemas/cases.schema.json
cases:
  # Pasted calls. The model says what each may do.
  - id: tight-rgb-rows
    steps:
      - glBindTexture(GL_TEXTURE_2D, 1);
      - glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
      - glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
      - glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
      - glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, [255, 0, 0, 0, 255, 0]);
      - sample(GL_TEXTURE_2D)

  # The long form, with answers of your own.
  - id: negative-base-level
    requirements: [texparam.level.negative]
    needs:
      profiles: [webgl2, gles3, gl45]
    steps:
      - call: bindTexture
        args: [TEXTURE_2D, mine]
      - call: texParameteri
        args: [TEXTURE_2D, TEXTURE_BASE_LEVEL, -1]
        expect: { error: INVALID_VALUE }
      - call: getTexParameter
        args: [TEXTURE_2D, TEXTURE_BASE_LEVEL]
        expect: { value: 0 }
