- id: diwan-al-buhturi
  name:
    ar: ديوان البحتري
    en: Diwan al-Buhturi
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled

- id: hamasat-al-buhturi
  name:
    ar: حماسة البحتري
    en: Hamasat al-Buhturi
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 148535
  review:
    status: model-labelled
