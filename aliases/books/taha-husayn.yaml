- id: al-ayyam
  name:
    ar: الأيام
    en: al-Ayyam
  genres:
    - literature
    - biography
  prominence: 4
  aliases:
    english-title:
      - The Days
  review:
    status: model-labelled

- id: fi-al-shir-al-jahili
  name:
    ar: في الشعر الجاهلي
    en: Fi al-Shi'r al-Jahili
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - On Pre-Islamic Poetry
  review:
    status: model-labelled
