- id: uns-al-masjun-wa-rahat-al-mahzun
  name:
    ar: أنس المسجون وراحة المحزون
    en: Uns al-Masjun wa-Rahat al-Mahzun
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 120146
  ids:
    openiti: 0625SafiDinHalabi.UnsMasjun
  sources:
    - work: openiti
      at: 0625SafiDinHalabi.UnsMasjun
      for:
        - author
  review:
    status: model-labelled
