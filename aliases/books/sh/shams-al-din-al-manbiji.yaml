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
  ids:
    openiti: 0785IbnMuhammadShamsDinManbiji.TasliyatAhlMasaib
  review:
    status: model-labelled
