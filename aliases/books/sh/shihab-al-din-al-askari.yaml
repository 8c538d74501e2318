- id: al-manhaj-al-sahih-shihab-al-din-al-askari
  name:
    ar: المنهج الصحيح في الجمع بين ما في المقنع والتنقيح
    en: al-Manhaj al-Sahih
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 795
  review:
    status: model-labelled
