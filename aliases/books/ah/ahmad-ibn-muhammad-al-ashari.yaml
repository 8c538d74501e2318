- id: al-tarif-bi-al-ansab
  name:
    ar: التعريف بالأنساب والتنويه بذوي الأحساب
    en: al-Ta'rif bi-l-Ansab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 487
  sources:
    - work: hadiyya
      at: 1/85
      for:
        - author
  review:
    status: model-labelled
