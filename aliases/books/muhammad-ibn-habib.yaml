- id: al-muhabbar
  name:
    ar: المحبر
    en: al-Muhabbar
  genres:
    - history
    - genealogy
  prominence: 2
  editions:
    - shamela: 12205
  review:
    status: model-labelled

- id: al-munammaq
  name:
    ar: المنمق في أخبار قريش
    en: al-Munammaq fi Akhbar Quraysh
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - المنمق
  editions:
    - shamela: 12212
  review:
    status: model-labelled
