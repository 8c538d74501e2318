- id: tafsir-al-misbah
  name:
    ar: تفسير المصباح
    en: Tafsir al-Misbah
    translit: Tafsīr al-Miṣbāḥ
  language: id
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled
