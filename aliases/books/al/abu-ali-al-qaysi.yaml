- id: idah-shawahid-al-idah
  name:
    ar: إيضاح شواهد الإيضاح
    en: Idah Shawahid al-Idah
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 9250
      editor: محمد بن حمود الدعجاني
      publisher: دار الغرب الإسلامي
  relations:
    commentary-on:
      - al-idah-al-adudi
  review:
    status: model-labelled
