export const BUFFER_TEXTURES = [];
