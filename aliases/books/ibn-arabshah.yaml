- id: ajaib-al-maqdur
  name:
    ar: عجائب المقدور في أخبار تيمور
    en: Aja'ib al-Maqdur
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - عجائب المقدور
    full-title:
      - عجائب المقدور في نوائب تيمور
    english-title:
      - Tamerlane, or Timur the Great Amir
  editions:
    - shamela: 12417
  review:
    status: model-labelled
