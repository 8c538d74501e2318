- id: al-wajiz-fi-ilm-al-tajwid
  name:
    ar: الوجيز في علم التجويد
    en: al-Wajiz fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 5464
  review:
    status: model-labelled
