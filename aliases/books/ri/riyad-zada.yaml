- id: asma-al-kutub
  name:
    ar: أسماء الكتب المتمم لكشف الظنون
    en: Asma al-Kutub
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10734
  ids:
    openiti: 1078RiyadZadah.AsmaKutub
  review:
    status: model-labelled
