- id: tawsif-al-aqdiya
  name:
    ar: توصيف الأقضية في الشريعة الإسلامية
    en: Tawsif al-Aqdiya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 17810
      year: 1423/2003
      volumes: 3
  review:
    status: model-labelled
