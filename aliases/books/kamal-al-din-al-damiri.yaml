- id: hayat-al-hayawan
  name:
    ar: حياة الحيوان الكبرى
    en: Hayat al-Hayawan al-Kubra
  genres:
    - literature
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - حياة الحيوان
    english-gloss:
      - The Life of Animals
  editions:
    - shamela: 10664
  review:
    status: model-labelled

- id: al-najm-al-wahhaj
  name:
    ar: النجم الوهاج في شرح المنهاج
    en: al-Najm al-Wahhaj
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - النجم الوهاج
  editions:
    - shamela: 13783
  relations:
    commentary-on:
      - minhaj-al-talibin
  review:
    status: model-labelled
