- id: al-maktaba-al-islamiyya
  name:
    ar: المكتبة الإسلامية
    en: al-Maktaba al-Islamiyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 8564
      year: 1424/2003
      volumes: 1
  review:
    status: model-labelled
