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
      place: دمشق
      year: 1414/1993
  ids:
    openiti: 0745IbnMuhammadTaqiDinIbnImam.SilahMumin
  sources:
    - work: kashf
      at: 2/994
      for:
        - author
  review:
    status: model-labelled
