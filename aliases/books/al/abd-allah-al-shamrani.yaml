- id: thabat-muallafat-al-albani
  name:
    ar: ثبت مؤلفات الألباني
    en: Thabat Mu'allafat al-Albani
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 2237
  review:
    status: model-labelled
