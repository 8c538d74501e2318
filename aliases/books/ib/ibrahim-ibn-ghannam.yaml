- id: tabir-al-ruya
  name:
    ar: تعبير الرؤيا
    en: Ta'bir al-Ru'ya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 10696
  review:
    status: model-labelled
