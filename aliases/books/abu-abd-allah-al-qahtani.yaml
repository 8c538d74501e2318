- id: nuniyyat-al-qahtani
  name:
    ar: نونية القحطاني
    en: Nuniyyat al-Qahtani
  genres:
    - creed
    - poetry
  prominence: 3
  editions:
    - shamela: 7533
  review:
    status: model-labelled
