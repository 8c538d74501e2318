- id: tawsif-al-aqdiya
  name:
    ar: توصيف الأقضية في الشريعة الإسلامية
    en: Tawsif al-Aqdiya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 17810
  review:
    status: model-labelled
