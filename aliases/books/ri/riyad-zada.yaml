- id: asma-al-kutub
  name:
    ar: أسماء الكتب المتمم لكشف الظنون
    en: Asma al-Kutub
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10734
      editor: محمد التونجي
      publisher: دار الفكر
      place: دمشق
      year: 1403/1983
      volumes: 1
  ids:
    openiti: 1078RiyadZadah.AsmaKutub
  sources:
    - work: hadiyya
      at: 1/617
      for:
        - author
    - work: kahhala
      at: 6/14
      for:
        - author
  review:
    status: model-labelled
