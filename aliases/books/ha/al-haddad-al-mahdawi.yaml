- id: hasr-harf-al-za
  name:
    ar: حصر حرف الظاء
    en: Hasr Harf al-Za
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 1150
      editor: حاتم الضامن
      publisher: دار البشائر
      place: دمشق
      year: 1424/2003
  ids:
    openiti: 0485IbnMuhammadHaddadMahdawi.HasrHarfZa
  sources:
    - work: openiti
      at: 0485IbnMuhammadHaddadMahdawi.HasrHarfZa
      for:
        - author
  review:
    status: model-labelled
