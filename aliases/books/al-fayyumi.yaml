- id: al-misbah-al-munir
  name:
    ar: المصباح المنير في غريب الشرح الكبير
    en: al-Misbah al-Munir
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المصباح المنير
  editions:
    - shamela: 12145
  relations:
    study-of:
      - fath-al-aziz
  review:
    status: model-labelled
