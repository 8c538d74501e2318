- id: tafsir-al-misbah
  name:
    ar: تفسير المصباح
    en: Tafsir al-Misbah
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled
