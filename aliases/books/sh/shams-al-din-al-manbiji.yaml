- id: tasliyat-ahl-al-masaib
  name:
    ar: تسلية أهل المصائب
    en: Tasliyat Ahl al-Masa'ib
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 21502
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0785IbnMuhammadShamsDinManbiji.TasliyatAhlMasaib
  sources:
    - work: openiti
      at: 0785IbnMuhammadShamsDinManbiji.TasliyatAhlMasaib
      for:
        - author
    - work: shamela
      at: "21502"
      for:
        - name
        - author
  review:
    status: model-labelled
