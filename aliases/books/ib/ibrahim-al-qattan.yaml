- id: taysir-al-tafsir-ibrahim-al-qattan
  name:
    ar: تيسير التفسير
    en: Taysir al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 29
  ids:
    openiti: 1404IbrahimQattan.TaysirTafsir
  review:
    status: model-labelled
