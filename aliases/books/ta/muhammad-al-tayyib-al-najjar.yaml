- id: al-qawl-al-mubin-fi-sirat-sayyid-al-mursalin
  name:
    ar: القول المبين في سيرة سيد المرسلين
    en: al-Qawl al-Mubin fi Sirat Sayyid al-Mursalin
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 8530
      publisher: دار الندوة الجديدة
      place: بيروت
  review:
    status: model-labelled
