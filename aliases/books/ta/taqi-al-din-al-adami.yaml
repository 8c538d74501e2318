- id: al-munawwar-fi-rajih-al-muharrar
  name:
    ar: المنور في راجح المحرر
    en: al-Munawwar fi Rajih al-Muharrar
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 16952
      editor: وليد عبد الله المنيس
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1424/2003
  relations:
    abridgement-of:
      - al-muharrar-fi-al-fiqh
  ids:
    openiti: 0749TaqiDinAdami.Munawwar
  sources:
    - work: openiti
      at: 0749TaqiDinAdami.Munawwar
      for:
        - author
    - work: shamela
      at: "16952"
      for:
        - name
        - author
  review:
    status: model-labelled
