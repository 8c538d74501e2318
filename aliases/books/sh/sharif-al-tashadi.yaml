- id: rayy-al-zaman-bi-tarajim-shuyukh-ibn-hibban
  name:
    ar: ري الظمآن بتراجم شيوخ ابن حبان
    en: Rayy al-Zam'an bi-Tarajim Shuyukh Ibn Hibban
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1498
      editor: محمد عمرو بن عبد اللطيف
      publisher: دار المودة
      place: المنصورة
      year: 1430/2009
      volumes: 2
  review:
    status: model-labelled
