- id: hawla-al-shir-al-talimi
  name:
    ar: حول الشعر التعليمي
    en: Hawla al-Shi'r al-Ta'limi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 23069
  review:
    status: model-labelled
