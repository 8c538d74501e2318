- id: al-manhaj-al-sahih-shihab-al-din-al-askari
  name:
    ar: المنهج الصحيح في الجمع بين ما في المقنع والتنقيح
    en: al-Manhaj al-Sahih
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 795
      editor: عبد الكريم بن محمد بن عبد الله العميريني
      publisher: مكتبة أهل الأثر
      year: 1437/2016
      volumes: 2
  sources:
    - work: kahhala
      at: 1/312
      for:
        - author
  review:
    status: model-labelled
