- id: tarajim-al-aajim
  name:
    ar: تراجم الأعاجم
    en: Tarajim al-A'ajim
    translit: Tarājim al-aʻājim
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: bakkali
      for:
        - name
        - author
  review:
    status: model-labelled
