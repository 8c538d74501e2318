- id: akhbar-wa-hikayat-min-hadith-muhammad-ibn-al-qasim
  name:
    ar: أخبار وحكايات من حديث محمد بن القاسم بن معروف
    en: Akhbar wa-Hikayat min Hadith Muhammad ibn al-Qasim
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 10279
  ids:
    openiti: 0346IbnQasimDimashqi.Hadith
  sources:
    - work: shamela
      at: "10279"
      for:
        - author
  review:
    status: model-labelled
