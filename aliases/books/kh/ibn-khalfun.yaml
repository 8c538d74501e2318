- id: al-mulim-bi-shuyukh-al-bukhari-wa-muslim
  name:
    ar: المعلم بشيوخ البخاري ومسلم
    en: al-Mu'lim bi-Shuyukh al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17842
      editor: أبو عبد الرحمن عادل بن سعد
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0636IbnKhalfunAzdi.Muclim
  sources:
    - work: hadiyya
      at: 2/114
      for:
        - author
    - work: kahhala
      at: 9/61
      for:
        - author
  review:
    status: model-labelled
