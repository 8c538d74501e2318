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
      place: بيروت
      year: 1408/1987
      volumes: 2
  relations:
    commentary-on:
      - al-idah-al-adudi
  review:
    status: model-labelled
