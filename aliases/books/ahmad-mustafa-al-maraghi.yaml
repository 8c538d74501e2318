- id: tafsir-al-maraghi
  name:
    ar: تفسير المراغي
    en: Tafsir al-Maraghi
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 23608
  review:
    status: model-labelled
