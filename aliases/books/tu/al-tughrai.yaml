- id: lamiyyat-al-ajam
  name:
    ar: لامية العجم
    en: Lamiyyat al-Ajam
    translit: Lāmīyat al-ʻAjam
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
