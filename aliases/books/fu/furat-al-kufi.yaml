- id: tafsir-furat-al-kufi
  name:
    ar: تفسير فرات الكوفي
    en: Tafsir Furat al-Kufi
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
