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
  ids:
    openiti: 0485IbnMuhammadHaddadMahdawi.HasrHarfZa
  review:
    status: model-labelled
