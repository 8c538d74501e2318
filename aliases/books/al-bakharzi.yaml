- id: dumyat-al-qasr
  name:
    ar: دمية القصر وعصرة أهل العصر
    en: Dumyat al-Qasr
  genres:
    - literature
    - biography
  prominence: 2
  aliases:
    short-title:
      - دمية القصر
  editions:
    - shamela: 10665
  relations:
    continuation-of:
      - yatimat-al-dahr
  review:
    status: model-labelled
