- id: al-mulim-bi-shuyukh-al-bukhari-wa-muslim
  name:
    ar: المعلم بشيوخ البخاري ومسلم
    en: al-Mu'lim bi-Shuyukh al-Bukhari wa-Muslim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 17842
  ids:
    openiti: 0636IbnKhalfunAzdi.Muclim
  review:
    status: model-labelled
