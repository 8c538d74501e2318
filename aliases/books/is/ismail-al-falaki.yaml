- id: bahjat-al-talib
  name:
    ar: بهجة الطالب في علم الكواكب
    en: Bahjat al-Talib fi Ilm al-Kawakib
    translit: Bahjat al-ṭālib fī ʻilm al-kawākib
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/296
      for:
        - name
        - author
  review:
    status: model-labelled
