- id: ithaf-al-murtaqi-bi-tarajim-shuyukh-al-bayhaqi
  name:
    ar: إتحاف المرتقي بتراجم شيوخ البيهقي
    en: Ithaf al-Murtaqi bi-Tarajim Shuyukh al-Bayhaqi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 123666
      publisher: دار الميمان
      year: 1429/2008
  review:
    status: model-labelled
