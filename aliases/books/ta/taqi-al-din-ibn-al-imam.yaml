- id: silah-al-mumin-fi-al-dua
  name:
    ar: سلاح المؤمن في الدعاء
    en: Silah al-Mu'min fi al-Du'a
  genres:
    - piety
  prominence: 1
  aliases:
    full-title:
      - سلاح المؤمن في الدعاء والذكر
  editions:
    - shamela: 6843
      editor: محيي الدين ديب مستو
      publisher: دار ابن كثير
  ids:
    openiti: 0745IbnMuhammadTaqiDinIbnImam.SilahMumin
  review:
    status: model-labelled
