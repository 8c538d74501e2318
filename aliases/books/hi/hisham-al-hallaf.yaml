- id: al-tarif-bi-ilm-al-ilal
  name:
    ar: التعريف بعلم العلل
    en: al-Ta'rif bi-Ilm al-Ilal
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 9557
  review:
    status: model-labelled
