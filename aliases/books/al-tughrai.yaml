- id: lamiyyat-al-ajam
  name:
    ar: لامية العجم
    en: Lamiyyat al-Ajam
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled
